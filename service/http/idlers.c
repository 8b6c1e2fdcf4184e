#include "service/http/idlers.h"

#include "service/base/timestamp.h"

#include <sys/socket.h>

void idlers_init(Idler *head) {
    head->older = head->newer = head;
}

void idlers_remove(Idler *idler) {
    if (!idler->older) return;
    idler->older->newer = idler->newer;
    idler->newer->older = idler->older;
    idler->older = idler->newer = NULL;
}

void idlers_touch(Idler *head, Idler *idler) {
    idlers_remove(idler);
    if (idler->dropped) return;
    idler->active_ms = monotonic_ms();
    idler->older = head->older;
    idler->newer = head;
    head->older->newer = idler;
    head->older = idler;
}

void idlers_drop(Idler *idler) {
    idlers_remove(idler);
    idler->dropped = true;
    shutdown(idler->socket, SHUT_RDWR);
}
