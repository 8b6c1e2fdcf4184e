/* A program's inputs and outputs. The files are reused, which is safe because a program cannot
 * seek, map a file or read an output, and an input is cut to the size of what it now holds. */
#include "sandbox/private.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Up to this much stays allocated between runs, which spares small cases the work. */
enum { KEPT_BYTES = 64 * 1024 };

bool channel_open(Channel *channel) {
    *channel = (Channel){.fd = memory_file_new("channel", 0)};
    return channel->fd >= 0;
}

void channel_close(Channel *channel) {
    if (channel->fd >= 0) close(channel->fd);
    free(channel->kept);
}

bool channel_fill(Channel *channel, SandboxBytes bytes) {
    bool shrinks = bytes.size < channel->size;
    channel->size = SIZE_MAX; /* Unknown, if this fails half way. */
    if (shrinks && ftruncate(channel->fd, (off_t)bytes.size) != 0) return false;
    if (!memory_file_write(channel->fd, bytes)) return false;
    channel->size = bytes.size;
    return lseek(channel->fd, 0, SEEK_SET) == 0;
}

static bool make_room(Channel *channel, size_t size) {
    size_t wanted = (size > KEPT_BYTES ? size : KEPT_BYTES) + 1;
    if (wanted == channel->capacity) return true;
    free(channel->kept);
    channel->kept = malloc(wanted);
    channel->capacity = channel->kept ? wanted : 0;
    return channel->kept != NULL;
}

static bool read_back(Channel *channel, size_t size) {
    if (!make_room(channel, size)) return false;
    for (size_t at = 0; at < size;) {
        ssize_t got = pread(channel->fd, channel->kept + at, size - at, (off_t)at);
        if (got == 0 || (got < 0 && errno != EINTR)) return false;
        if (got > 0) at += (size_t)got;
    }
    channel->kept[size] = '\0';
    return true;
}

bool channel_drain(Channel *channel, size_t cap, SandboxBytes *bytes, bool *overflowed) {
    off_t written = lseek(channel->fd, 0, SEEK_CUR);
    if (written < 0 || (written > 0 && lseek(channel->fd, 0, SEEK_SET) != 0)) return false;
    size_t size = (size_t)written > cap ? cap : (size_t)written;
    if (!read_back(channel, size)) return false;
    *overflowed |= (size_t)written > cap;
    *bytes = (SandboxBytes){channel->kept, size};
    return written <= KEPT_BYTES || ftruncate(channel->fd, 0) == 0;
}
