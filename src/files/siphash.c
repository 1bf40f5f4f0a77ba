#include "files/siphash.h"

static uint64_t little_endian(const unsigned char *bytes, size_t size)
{
    uint64_t word = 0;
    while (size > 0)
        word = word << 8 | bytes[--size];
    return word;
}

static uint64_t rotated(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static void mix(uint64_t v[4], int rounds)
{
    for (; rounds > 0; rounds--) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotated(v[1], 13) ^ v[0];
        v[3] = rotated(v[3], 16) ^ v[2];
        v[0] = rotated(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotated(v[1], 17) ^ v[2];
        v[3] = rotated(v[3], 21) ^ v[0];
        v[2] = rotated(v[2], 32);
    }
}

static void absorb(uint64_t v[4], uint64_t word)
{
    v[3] ^= word;
    mix(v, 2);
    v[0] ^= word;
}

uint64_t sw_siphash(const sw_hash_key *key, const void *message, size_t size)
{
    const unsigned char *bytes = message;
    const uint64_t low = little_endian(key->bytes, 8);
    const uint64_t high = little_endian(key->bytes + 8, 8);
    uint64_t v[4] = {low ^ 0x736f6d6570736575, high ^ 0x646f72616e646f6d, low ^ 0x6c7967656e657261,
                     high ^ 0x7465646279746573};
    for (size_t left = size; left >= 8; left -= 8, bytes += 8)
        absorb(v, little_endian(bytes, 8));
    absorb(v, little_endian(bytes, size % 8) | (uint64_t)size << 56);
    v[2] ^= 0xff;
    mix(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}
