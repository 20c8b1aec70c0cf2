#include "stress/languages.h"

#include "kit/paths.h"

#include <string.h>

/* "C89" is built as C99, since in true C89 a main that lacks its return ends with any exit code.
 * Strict ANSI C would also hide most of the C library, and a call with no declaration can crash. In
 * Latin-1 a comment of any bytes is valid. */
/* clang-format off */
static const Dialect
    C11 = {"C11", "-x c -std=gnu11", NULL},
    C23 = {"C23", "-std=gnu2x", NULL},
    C99 = {"C99", "-std=gnu99 -fno-asm", NULL},
    C89 = {"C89", "-std=gnu99 -fgnu89-inline -Wc90-c99-compat",
           "-Wno-c90-c99-compat -Wno-declaration-after-statement -Wno-long-long"},
    ANSI_C = {"ANSI-C", "-ansi -D_DEFAULT_SOURCE", NULL},
    CPP20 = {"C++20", "-std=gnu++2a", NULL},
    CPP23 = {"C++23", "-std=gnu++2b", NULL},
    CPP17 = {"C++17", "-std=gnu++17", NULL},
    CPP14 = {"C++14", "-std=gnu++14", NULL},
    CPP11 = {"C++11", "-std=gnu++11", NULL},
    CPP98 = {"C++98", "-std=gnu++98", "-Wno-c++11-compat -Wno-c++11-extensions"},
    UTF_8 = {"UTF-8", "-encoding UTF-8", NULL},
    LATIN_1 = {"Latin-1", "-encoding ISO-8859-1", NULL},
    FPC = {"FPC", "-Mfpc", NULL},
    OBJFPC = {"ObjFPC", "-Mobjfpc", NULL},
    DELPHI = {"Delphi", "-Mdelphi", NULL},
    RUST_2021 = {"Rust-2021", "--edition 2021", NULL},
    RUST_2024 = {"Rust-2024", "--edition 2024", NULL},
    RUST_2015 = {"Rust-2015", "--edition 2015", NULL},
    STANDARD = {"standard", "", NULL};

/* Many judges define ONLINE_JUDGE, by which a solution turns off its freopen. Java's heap starts
 * small, so that its memory is what the solution needs, and its strings are joined as in Java 8,
 * which spares each run the making of classes for that. ".C" is C++, unless it is C from a system
 * that had only capitals. */
#define CPP_DIALECTS &CPP20, &CPP23, &CPP17, &CPP14, &CPP11, &CPP98
#define CPP(...)                                                                        \
    ".cpp", {"g++", "clang++", "c++"}, {__VA_ARGS__},                                   \
    "%c %d -O2 -DONLINE_JUDGE -o %p %s", "%f/%p", "int main() {}"
#define PASCAL(...)                                                                     \
    ".pas", {"fpc"}, {__VA_ARGS__},                                                     \
    "%c %d -O2 -l- -v0e -dONLINE_JUDGE %s", "%f/%p", "begin end."

static const Language LANGUAGES[] = {
    {"C++", FAMILY_C, {".cpp", ".cc", ".cxx", ".c++"}, CPP(CPP_DIALECTS)},
    {"C++", FAMILY_C, {".C"}, CPP(CPP_DIALECTS, &C11)},
    {"C", FAMILY_C, {".c"}, ".c", {"gcc", "clang", "cc"}, {&C11, &C23, &C99, &C89, &ANSI_C},
     "%c %d -O2 -DONLINE_JUDGE -o %p %s -lm", "%f/%p", "int main(void) { return 0; }"},
    {"Java", FAMILY_JAVA, {".java"}, ".java", {"javac"}, {&UTF_8, &LATIN_1},
     "%c -J-XX:-UsePerfData %d -XDstringConcat=inline -nowarn -d . %s",
     "java -XX:-UsePerfData -XX:+UseSerialGC -Xms8m -Xss%k -DONLINE_JUDGE=true -cp %f %m",
     "class Empty {}"},
    {"Python", FAMILY_OTHER, {".py"}, ".py", {"python3", "python"}, {&STANDARD},
     "%c -m py_compile %s", "%c %f/%s", "pass"},
    {"Pascal", FAMILY_OTHER, {".pas", ".pp"}, PASCAL(&FPC, &OBJFPC, &DELPHI)},
    {"Delphi", FAMILY_OTHER, {".dpr"}, PASCAL(&DELPHI, &FPC)},
    {"Go", FAMILY_OTHER, {".go"}, ".go", {"go"}, {&STANDARD},
     "%c build -o %p %s", "%f/%p", "package main\nfunc main() {}"},
    {"Rust", FAMILY_OTHER, {".rs"}, ".rs", {"rustc"}, {&RUST_2021, &RUST_2024, &RUST_2015},
     "%c -O %d -A warnings -o %p %s", "%f/%p", "fn main() {}"},
};

static const struct {
    const char *signs[6], *cause;
} FOREIGN_DIALECTS[] = {
    {{"stdafx.h", "StdAfx.h", "pch.h", "tchar.h", "conio.h"},
     "that header is Visual C++'s own: leave it out"},
    {{"__int64", "__int32"}, "__int64 is Visual C++'s own word: write long long, and %lld"},
    {{"_tmain", "_TCHAR"}, "_tmain is Visual C++'s own word: write int main()"},
    {{"must return", "iostream.h"}, "only old Visual C++ takes void main and iostream.h: mend that"},
    {{"scanf_s", "gets_s", "printf_s"}, "functions that end in _s are Visual C++'s own: drop the _s"},
    {{"in call to 'print'", "name 'raw_input'", "name 'xrange'", "exception types must be"},
     "this is Python 2: write Python 3, or name a command such as python2 before the file"},
};
/* clang-format on */

const Dialect *named_dialect(const Language *language, const char *names)
{
    const Dialect *const *dialect = language->dialects;
    while (*dialect && !strstr(names, (*dialect)->name))
        dialect++;
    return *dialect;
}

const char *foreign_dialect(const Excerpt *errors)
{
    for (size_t i = 0; i < sizeof FOREIGN_DIALECTS / sizeof FOREIGN_DIALECTS[0]; i++)
        if (excerpt_has_error(errors, FOREIGN_DIALECTS[i].signs))
            return FOREIGN_DIALECTS[i].cause;
    return NULL;
}

static bool has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !has_extension(path, *extensions))
        extensions++;
    return *extensions;
}

const Language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof LANGUAGES / sizeof LANGUAGES[0]; i++)
        if (has_any_extension(path, LANGUAGES[i].extensions))
            return &LANGUAGES[i];
    return NULL;
}

bool has_source_extension(const char *path)
{
    static const char *const others[] = {".cs",  ".hs", ".jar", ".js",    ".kt", ".lua", ".ml",
                                         ".php", ".pl", ".rb",  ".scala", ".sh", ".ts",  NULL};
    return language_of(path) || has_any_extension(path, others);
}
