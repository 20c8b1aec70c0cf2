/* os.h on Linux, macOS and the BSDs. */
#include "base/os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

_Static_assert(sizeof(off_t) >= 8, "build with -D_FILE_OFFSET_BITS=64");

const char OS_END_OF_INPUT_KEY[] = "Ctrl-D", OS_SEPARATORS[] = "/";

void os_remove(const char *path)
{
    unlink(path);
}

/* Beside an access list, the group's bits in a mode are only the most that the list may give. */
static void copy_access_list(const char *model, int file)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    char list[1 << 16];
    const ptrdiff_t size = getxattr(model, name, list, sizeof list);
    if (size <= 0 || fsetxattr(file, name, list, (size_t)size, 0) != 0)
        fremovexattr(file, name);
#else
    (void)model;
    (void)file;
#endif
}

/* A file with a model is private until it has the model's owners. If it cannot have the model's
 * group, then its own group gets no more than everyone does. */
FILE *os_create(const char *path, const char *model)
{
    struct stat old;
    const bool has_model = model && stat(model, &old) == 0;
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (file >= 0 && has_model) {
        const bool has_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        copy_access_list(model, file);
        fchmod(file, old.st_mode & (has_group ? 0777 : 0707 | (old.st_mode & 0007) << 3));
    }
    return file < 0 ? NULL : fdopen(file, "wb");
}

PathFacts os_examine(const char *path)
{
    struct stat file;
    const bool is_there = lstat(path, &file) == 0, is_link = is_there && S_ISLNK(file.st_mode);
    if (!is_there || (is_link && stat(path, &file) != 0))
        return (PathFacts){.kind = errno == ENOENT ? PATH_MISSING : PATH_UNKNOWN};
    return (PathFacts){S_ISREG(file.st_mode)    ? PATH_FILE
                       : S_ISDIR(file.st_mode)  ? PATH_FOLDER
                       : S_ISFIFO(file.st_mode) ? PATH_PIPE
                                                : PATH_DEVICE,
                       (uint64_t)file.st_size, (uint64_t)file.st_dev, file.st_ino, is_link};
}

bool os_follow_links(const char *path, char target[OS_PATH_SIZE])
{
    enum { MOST_LINKS = 64 };
    char link[OS_PATH_SIZE];
    size_t length = strlen(path), kept = 0; /* a relative link starts from its own folder */
    for (int links = 0; links < MOST_LINKS && kept + length < OS_PATH_SIZE; links++, path = link) {
        memcpy(target + kept, path, length);
        target[kept + length] = '\0';
        const ptrdiff_t size = readlink(target, link, sizeof link);
        if (size <= 0)
            return errno == EINVAL || errno == ENOENT;
        const char *slash = strrchr(target, '/');
        kept = slash && link[0] != '/' ? (size_t)(slash + 1 - target) : 0;
        length = (size_t)size;
    }
    errno = ENAMETOOLONG;
    return false;
}

bool os_same_file(const char *path, const char *other)
{
    struct stat first, second;
    return stat(path, &first) == 0 && S_ISREG(first.st_mode) &&
           (strcmp(other, "-") == 0 ? fstat(STDIN_FILENO, &second) : stat(other, &second)) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool os_is_program(const char *path)
{
    return os_examine(path).kind == PATH_FILE && access(path, X_OK) == 0;
}

bool os_is_standard_stream(const char *path)
{
    struct stat named, open;
    for (int stream = STDIN_FILENO; stream <= STDOUT_FILENO; stream++)
        if (stat(path, &named) == 0 && fstat(stream, &open) == 0 && named.st_dev == open.st_dev &&
            named.st_ino == open.st_ino)
            return true;
    return false;
}

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return read(fileno(file), into, size);
}

bool os_input_is_ready(FILE *file)
{
    return poll(&(struct pollfd){.fd = fileno(file), .events = POLLIN}, 1, 0) > 0;
}

bool os_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

int os_terminal_width(FILE *file)
{
    struct winsize size;
    return ioctl(fileno(file), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(entry->d_name, context);
    closedir(folder);
    return true;
}

void os_make_folder(const char *path)
{
    mkdir(path, 0777);
}

FILE *os_open_to_append(const char *path)
{
    struct stat old;
    const bool is_special = stat(path, &old) == 0 && !S_ISREG(old.st_mode);
    errno = EINVAL;
    FILE *file = is_special ? NULL : fopen(path, "a+b");
    if (file)
        setvbuf(file, NULL, _IONBF, 0); /* so that closing writes nothing more */
    return file;
}

LockResult os_try_lock(FILE *file)
{
    if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0)
        return LOCK_TAKEN;
    /* SMB says EACCES of a lock that another machine holds. */
    return errno == EWOULDBLOCK || errno == EACCES || errno == EINTR ? LOCK_BUSY : LOCK_FAILED;
}

void os_nap(void)
{
    poll(NULL, 0, 2);
}

bool os_append(FILE *file, const void *bytes, size_t size)
{
    const off_t before = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : -1;
    if (fwrite(bytes, 1, size, file) == size && os_flush(file))
        return true;
    const int error = errno;
    if (ftruncate(fileno(file), before) == 0)
        errno = error;
    return false;
}

/* EINVAL comes from a file system that has no such call. */
bool os_flush(FILE *file)
{
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

bool os_seek(FILE *file, uint64_t offset)
{
    return offset <= INT64_MAX && fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

bool os_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void os_sync_disk(FILE *file)
{
#ifdef __linux__
    syncfs(fileno(file));
#else
    (void)file;
    sync();
#endif
}

double os_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
