#include "twin.h"

#include <stdbool.h>

enum { LENGTH = 1000000 };
static char text[LENGTH], word[LENGTH];

static bool is_palindrome(long length) {
    for (long i = 0; i < length / 2; i++)
        if (word[i] != word[length - 1 - i]) return false;
    return true;
}

int main(void) {
    long rounds = input(), seed = 1, found = 0;
    for (long i = 0; i < LENGTH; i++) {
        seed = seed * 48271 % 2147483647;
        text[i] = (char)(seed % 6 == 0 ? ' ' : 97 + seed % 5);
    }
    for (long round = 1; round <= rounds; round++)
        for (long i = 0, length = 0; i < LENGTH; i++) {
            if (text[i] == ' ') {
                if (is_palindrome(length)) found++;
                length = 0;
            } else {
                word[length++] = text[i];
            }
        }
    printf("%ld\n", found);
}
