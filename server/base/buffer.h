/* Output that grows. Once an append fails, `failed` stays set and the rest are ignored, so a
 * writer checks once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/account.h"
#include "base/text.h"

struct buffer {
    char *data;
    size_t size, capacity;
    struct account *account; /* pays for growth; without one it cannot grow */
    bool grown;              /* `data` is the account's, not the first storage */
    bool failed;
};

/* `storage`, which may be empty, is used until it is full. */
static inline struct buffer buffer_on(char *storage, size_t capacity, struct account *account)
{
    return (struct buffer){.data = storage, .capacity = capacity, .account = account};
}

static inline struct text buffer_text(const struct buffer *buffer)
{
    return (struct text){buffer->data, buffer->size};
}

bool buffer_grow(struct buffer *buffer, size_t more);

static inline void put_text(struct buffer *buffer, struct text text)
{
    if (text.size == 0 ||
        (text.size > buffer->capacity - buffer->size && !buffer_grow(buffer, text.size)))
        return;
    memcpy(buffer->data + buffer->size, text.data, text.size);
    buffer->size += text.size;
}

static inline void put(struct buffer *buffer, const char *string)
{
    put_text(buffer, text_of(string));
}

static inline void put_char(struct buffer *buffer, char byte)
{
    put_text(buffer, (struct text){&byte, 1});
}

void put_number(struct buffer *buffer, int64_t number);

/* `count` thousandths, which is not negative, as in 12.045. */
void put_thousandths(struct buffer *buffer, int64_t count);

/* Sixteen digits. */
void put_hex(struct buffer *buffer, uint64_t number);

PRINTF_LIKE(2) void put_format(struct buffer *buffer, const char *format, ...);

/* Terminates the contents, and returns them; or an empty string after a failure. */
const char *buffer_string(struct buffer *buffer);

#endif
