/* What the checker requires of its own code. A guard that was compiled out could let a false claim
 * pass, so unlike an assert it stays on in every build. */
#ifndef SYLVER_VERIFY_GUARD_H
#define SYLVER_VERIFY_GUARD_H

#define GUARD(condition) ((condition) ? (void)0 : guard_fails(__func__, #condition))

/* Says so on stderr, and ends the program: no later finding could be trusted. Any thread may call
 * it.
 */
_Noreturn void guard_fails(const char *function, const char *condition);

#endif
