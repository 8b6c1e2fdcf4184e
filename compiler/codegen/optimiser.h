/* The optimised tier's work on a generated module. */
#pragma once

#include <llvm-c/Error.h>
#include <llvm-c/TargetMachine.h>

/* NULL on success. */
LLVMErrorRef optimise_module(LLVMModuleRef module, LLVMTargetMachineRef machine);
