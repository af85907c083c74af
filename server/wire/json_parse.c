#include "wire/json_parse.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/pool.h"
#include "wire/json_scan.h"

struct parse {
    struct task *task;
    struct pool pool;
};

/* cJSON's hooks are global and take no context. */
static _Thread_local struct parse *current;

/* Refusing memory is also the only way to stop a parse. */
static void *allocate(size_t size)
{
    return task_spend(current->task, size) ? pool_take(&current->pool, size) : NULL;
}

static void leave_to_account(void *block)
{
    (void)block;
}

static void install_hooks(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, leave_to_account});
}

static int compare_keys(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static bool check_keys(struct parse *parse, const cJSON *object)
{
    size_t count = (size_t)cJSON_GetArraySize(object);
    const char **keys = pool_take(&parse->pool, count * sizeof *keys);
    if (!keys)
        return false;
    size_t filled = 0;
    for (const cJSON *item = object->child; item; item = item->next)
        keys[filled++] = item->string;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++)
        if (strcmp(keys[i - 1], keys[i]) == 0)
            return fail(&parse->task->problem, BAD_JSON,
                        "The JSON repeats the key \"%.*s\". Keep one of them.",
                        EXCERPT(text_of(keys[i])));
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): the scan has bounded the depth */
static bool check_objects(struct parse *parse, const cJSON *value)
{
    if (cJSON_IsObject(value) && !check_keys(parse, value))
        return false;
    for (const cJSON *item = value->child; item; item = item->next)
        if (item->child && !check_objects(parse, item))
            return false;
    return true;
}

const cJSON *json_parse(struct task *task, const struct body *body)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);
    if (!json_scan(task, body))
        return NULL;
    struct parse parse = {task, {.account = task->account}};
    const char *end = body->json.data;
    current = &parse;
    /* One byte more, which is there: some versions read it whether or not they are given it. */
    const cJSON *root =
        cJSON_ParseWithLengthOpts(body->json.data, body->json.size + 1, &end, false);
    current = NULL;
    if (!root) {
        json_fail(task, body, end, "a syntax error");
        return NULL;
    }
    if (end < text_end(body->json)) {
        json_fail(task, body, text_trim(text_between(end, text_end(body->json))).data,
                  "text after its end");
        return NULL;
    }
    return check_objects(&parse, root) ? root : NULL;
}

const cJSON *json_field(const cJSON *object, const char *key)
{
    const cJSON *value =
        cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(value) ? NULL : value;
}

bool json_integer(const cJSON *value, int64_t *integer)
{
    const double largest = 0x1p53;
    if (!cJSON_IsNumber(value) || value->valuedouble < -largest || value->valuedouble > largest)
        return false;
    *integer = (int64_t)value->valuedouble;
    return (double)*integer == value->valuedouble;
}

bool json_character(const cJSON *value, uint32_t *character)
{
    struct text text = text_of(cJSON_IsString(value) ? value->valuestring : "");
    if (text.size == 0)
        return false;
    *character = utf8_take(&text);
    return text.size == 0;
}

void json_warn_unknown(const cJSON *object, const char *const *known, struct warnings *warnings)
{
    for (const cJSON *item = cJSON_IsObject(object) ? object->child : NULL; item;
         item = item->next) {
        const char *const *key = known;
        while (*key && strcmp(*key, item->string) != 0)
            key++;
        if (!*key)
            warn(warnings, UNKNOWN_FIELD, "The key \"%.*s\" is not known here, and was ignored.",
                 EXCERPT(text_of(item->string)));
    }
}
