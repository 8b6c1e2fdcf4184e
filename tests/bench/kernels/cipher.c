#include "twin.h"

#include <string.h>

enum { LENGTH = 50000 };
static char text[LENGTH], coded[LENGTH];

int main(void) {
    long rounds = input(), seed = 1, vowels = 0;
    for (long i = 0; i < LENGTH; i++) {
        seed = seed * 48271 % 2147483647;
        text[i] = (char)(seed % 6 == 0 ? ' ' : 97 + seed % 26);
    }
    for (long round = 1; round <= rounds; round++) {
        for (long i = 0; i < LENGTH; i++) {
            char letter = text[i];
            if (letter >= 'a' && letter <= 'z') letter = (char)((letter - 97 + 3) % 26 + 97);
            coded[i] = letter;
        }
        memcpy(text, coded, LENGTH);
        for (long i = 0; i < LENGTH; i++)
            if (text[i] == 'e') vowels++;
    }
    printf("%ld\n", vowels);
}
