/* Files in memory, and the sealed one that holds an executable. */
#include "sandbox/private.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MFD_EXEC
#define MFD_EXEC 0x10U /* Linux 6.3 */
#endif

int memory_file_new(const char *name, unsigned flags) {
    int fd = memfd_create(name, MFD_CLOEXEC | flags);
    if (fd < 0 || fd >= SANDBOX_CHANNELS) return fd;
    int moved = fcntl(fd, F_DUPFD_CLOEXEC, SANDBOX_CHANNELS);
    close(fd);
    return moved;
}

bool memory_file_write(int fd, SandboxBytes bytes) {
    for (size_t at = 0; at < bytes.size;) {
        ssize_t written = pwrite(fd, bytes.data + at, bytes.size - at, (off_t)at);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) at += (size_t)written;
    }
    return true;
}

int sandbox_load(SandboxBytes executable, SandboxFailure *failure) {
    int fd = memory_file_new("program", MFD_ALLOW_SEALING | MFD_EXEC);
    if (fd < 0 && errno == EINVAL) fd = memory_file_new("program", MFD_ALLOW_SEALING);
    if (fd < 0) {
        sandbox_fail(failure, errno == EACCES ? "make an executable in memory (set the sysctl "
                                                "vm.memfd_noexec to 0 or 1)"
                                              : "make an executable in memory");
        return -1;
    }
    int seals = F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL;
    if (memory_file_write(fd, executable) && fcntl(fd, F_ADD_SEALS, seals) == 0) return fd;
    sandbox_fail(failure, "seal an executable in memory");
    close(fd);
    return -1;
}
