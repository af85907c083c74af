#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

enum { SMALLEST_BLOCK = 512 };

bool buffer_grow(struct buffer *buffer, size_t more)
{
    size_t capacity = buffer->size + more + buffer->size / 2 + SMALLEST_BLOCK;
    char *data = NULL;
    if (buffer->account && !buffer->failed)
        data = account_resize(buffer->account, buffer->grown ? buffer->data : NULL, capacity, 0);
    if (!data) {
        buffer->failed = true;
        buffer->capacity = buffer->size;
        return false;
    }
    if (!buffer->grown && buffer->size > 0)
        memcpy(data, buffer->data, buffer->size);
    buffer->data = data;
    buffer->capacity = capacity;
    buffer->grown = true;
    return true;
}

void put_number(struct buffer *buffer, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits;
    char *start = end;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--start = '-';
    put_text(buffer, text_between(start, end));
}

void put_thousandths(struct buffer *buffer, int64_t count)
{
    put_number(buffer, count / 1000);
    put_char(buffer, '.');
    for (int place = 100; place > 0; place /= 10)
        put_char(buffer, (char)('0' + count / place % 10));
}

void put_hex(struct buffer *buffer, uint64_t number)
{
    char digits[2 * sizeof number];
    for (size_t i = sizeof digits; i-- > 0; number >>= 4)
        digits[i] = "0123456789abcdef"[number & 0xf];
    put_text(buffer, (struct text){digits, sizeof digits});
}

void put_format(struct buffer *buffer, const char *format, ...)
{
    size_t room = buffer->capacity - buffer->size;
    va_list arguments;
    va_start(arguments, format);
    size_t size =
        (size_t)vsnprintf(room > 0 ? buffer->data + buffer->size : NULL, room, format, arguments);
    va_end(arguments);
    if (size >= room) {
        if (!buffer_grow(buffer, size + 1))
            return;
        va_start(arguments, format);
        (void)vsnprintf(buffer->data + buffer->size, size + 1, format, arguments);
        va_end(arguments);
    }
    buffer->size += size;
}

const char *buffer_string(struct buffer *buffer)
{
    put_char(buffer, '\0');
    return buffer->failed ? "" : buffer->data;
}
