/* Reuses large blocks of memory, in the fuzzer alone; fuzz.mk renames everyone else's calls to
 * these. A game has megabytes that it seldom touches, and the address sanitizer maps and marks each
 * large block afresh, which takes longer than playing. A block here is still the sanitizer's own,
 * of the exact size, and is poisoned while it is spare, so overruns and uses after free are still
 * seen. */
#undef malloc
#undef calloc
#undef realloc
#undef free

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Lint compiles this file too, where the sanitizer's header may not be installed. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __asan_poison_memory_region(const volatile void *bytes, size_t size);
void __asan_unpoison_memory_region(const volatile void *bytes, size_t size);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void *pooled_malloc(size_t size);
void *pooled_calloc(size_t count, size_t size);
void *pooled_realloc(void *bytes, size_t size);
void pooled_free(void *bytes);

/* FILL is what the sanitizer puts at the start of a new block, to show up reads of what is unset.
 */
enum { LARGE = 1 << 16, BLOCKS = 64, FILL = 0xbe, FILLED = 4096 };

typedef struct block {
    void *bytes;
    size_t size;
    bool spare;
} block;

static block blocks[BLOCKS];

static block *block_at(const void *bytes)
{
    for (int i = 0; i < BLOCKS; i++)
        if (blocks[i].bytes == bytes)
            return &blocks[i];
    return NULL;
}

static void *take_spare(size_t size)
{
    for (block *b = blocks; b < blocks + BLOCKS; b++) {
        if (b->spare && b->size == size) {
            b->spare = false;
            __asan_unpoison_memory_region(b->bytes, size);
            return memset(b->bytes, FILL, FILLED);
        }
    }
    return NULL;
}

/* Blocks of sizes that are not asked for again would otherwise fill the table. */
static void free_spares(void)
{
    for (block *b = blocks; b < blocks + BLOCKS; b++) {
        if (b->spare) {
            free(b->bytes);
            *b = (block){0};
        }
    }
}

void *pooled_malloc(size_t size)
{
    if (size < LARGE)
        return malloc(size);
    void *bytes = take_spare(size);
    if (bytes)
        return bytes;
    block *unused = block_at(NULL);
    bytes = malloc(size);
    if (unused)
        *unused = (block){bytes, size, false};
    else
        free_spares();
    return bytes;
}

void *pooled_calloc(size_t count, size_t size)
{
    if (count != 1 || size < LARGE)
        return calloc(count, size);
    void *bytes = pooled_malloc(size);
    return bytes ? memset(bytes, 0, size) : NULL;
}

/* The block that these bytes are, if any. It is a fault if they have been freed. */
static block *live_block(const void *bytes)
{
    block *b = bytes ? block_at(bytes) : NULL;
    if (b && b->spare)
        abort();
    return b;
}

void *pooled_realloc(void *bytes, size_t size)
{
    block *b = live_block(bytes);
    if (b)
        *b = (block){0};
    return realloc(bytes, size);
}

void pooled_free(void *bytes)
{
    block *b = live_block(bytes);
    if (!b) {
        free(bytes);
        return;
    }
    b->spare = true;
    __asan_poison_memory_region(bytes, b->size);
}
