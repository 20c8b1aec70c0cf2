/* Included ahead of every file of the library's test copy; tests/unit/allocation.c defines these.
 */
#include <stdlib.h>

void *failing_malloc(size_t size);
void *failing_calloc(size_t count, size_t size);
void counting_free(void *memory);

#define malloc failing_malloc
#define calloc failing_calloc
#define free counting_free
