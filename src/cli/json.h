/* Writes one JSON value a line on stdout, and keeps track of the commas. */
#ifndef SW_CLI_JSON_H
#define SW_CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>

/* Start it zeroed. Wherever a `key` is asked for, it is NULL inside an array and at the top. */
typedef struct sw_json {
    bool needs_comma;
} sw_json;

/* `bracket` is one of { [ to open and } ] to close. */
void sw_json_open(sw_json *json, const char *key, char bracket);
void sw_json_close(sw_json *json, char bracket);

/* Bytes that are not UTF-8 become U+FFFD, so the output always parses. */
void sw_json_string(sw_json *json, const char *key, const char *value);
void sw_json_number(sw_json *json, const char *key, int value);
void sw_json_unsigned(sw_json *json, const char *key, uint64_t value);
void sw_json_flag(sw_json *json, const char *key, bool value);

/* Writes "seed", and the same as the string "seed_text", since many readers of JSON round a number
 * above 2^53. */
void sw_json_seed(sw_json *json, uint64_t seed);

#endif
