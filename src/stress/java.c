/* A Java file must be named for its public class, and is run by the name of its main class. */
#include "stress/languages.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *start;
    int length; /* 0 at the end of the source */
} Token;

static bool is_in_name(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$';
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Steps over a comment or a literal, if one starts here. */
static const char *skip_text(const char *at)
{
    static const char *const brackets[][2] = {
        {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < sizeof brackets / sizeof brackets[0]; i++) {
        if (!starts_with(at, brackets[i][0]))
            continue;
        const bool has_escapes = *at != '/';
        for (at += strlen(brackets[i][0]); *at && !starts_with(at, brackets[i][1]); at++)
            at += has_escapes && *at == '\\' && at[1];
        return *at ? at + strlen(brackets[i][1]) : at;
    }
    return at;
}

/* A name, or else one character. */
static Token next_token(Token previous)
{
    const char *at = previous.start + previous.length;
    while (isspace((unsigned char)*at) || skip_text(at) != at)
        at = isspace((unsigned char)*at) ? at + 1 : skip_text(at);
    Token token = {at, *at != '\0'};
    while (is_in_name(*at) && is_in_name(at[token.length]))
        token.length++;
    return token;
}

static bool is(Token token, const char *word)
{
    return (size_t)token.length == strlen(word) && starts_with(token.start, word);
}

static bool opens_type(Token token)
{
    return is(token, "class") || is(token, "interface") || is(token, "enum") || is(token, "record");
}

void find_java_names(const char *source, Message *file, Message *main_class)
{
    const Token unnamed = {"Main", 4};
    Token type = unnamed, public_type = unnamed, main_type = unnamed, previous = {source, 0};
    int depth = 0, best_rank = -1;
    bool is_public = false, is_static = false, is_in_package = false;
    for (Token token; (token = next_token(previous)).length > 0; previous = token) {
        depth += is(token, "{") - is(token, "}");
        if (is_in_package && is_in_name(*token.start))
            message_add(main_class, "%.*s.", token.length, token.start);
        is_in_package = depth == 0 && !is(token, ";") && (is_in_package || is(token, "package"));
        is_public |= depth == 0 && is(token, "public");
        if (depth == 0 && opens_type(previous) && is_in_name(*token.start)) {
            type = token;
            public_type = is_public ? type : public_type;
            is_public = false;
        }
        is_static = is(token, "static") || (is_static && !strchr(";{}", *token.start));
        /* Of several main methods a static one counts, then that of Main, then the public class's.
         */
        const int rank = 4 * is_static + 2 * is(type, "Main") + (type.start == public_type.start);
        if (depth == 1 && is(previous, "void") && is(token, "main") && rank > best_rank) {
            main_type = type;
            best_rank = rank;
        }
    }
    message_add(file, "%.*s", public_type.length, public_type.start);
    message_add(main_class, "%.*s", main_type.length, main_type.start);
}
