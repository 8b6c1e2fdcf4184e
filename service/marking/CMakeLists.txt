add_library(service_marking STATIC mark.c)
target_link_libraries(service_marking PUBLIC service_grading m)
