/* Fivefold for C, and for any language that can call C. The manual's library.md has an example, and
   its service.md lists the calls. All texts are JSON in UTF-8, and end with a zero byte. */
#ifndef FIVEFOLD_H
#define FIVEFOLD_H

#define FIVEFOLD_VERSION "@PROJECT_VERSION@"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C */

/* Engines share nothing that changes, so each may work on a thread of its own. */
typedef struct fivefold_engine fivefold_engine;

/* Hears {"id":...,"progress":...} during a request that has "progress":true, on the thread that
   made the call. The text lasts until it returns. It may stop its engine, but not call or close it.
 */
typedef void (*fivefold_listener)(const char* event, void* context);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

/* The settings are an object with any of hash_mb, threads, weights and seed. All three arguments
   may be NULL. The result is NULL only if memory has run out. If the settings are wrong, every call
   of the engine replies with an error that says why. */
fivefold_engine* fivefold_open(const char* settings, fivefold_listener listener, void* context);

/* Works on a request, as in {"call":"move","moves":"h8"}, and gives {"id":...,"answer":...} or
   {"id":...,"error":"..."}, never NULL. The reply belongs to the engine, and lasts until its next
   call or its closing. An engine takes one call at a time. */
const char* fivefold_call(fivefold_engine* engine, const char* request);

/* Ends the engine's running call soon, and does nothing if there is none. A search then answers
   with what it has found. Any thread may call this, and so may a signal handler. */
void fivefold_stop(fivefold_engine* engine);

/* Frees the engine, which must not be in a call. NULL is allowed. */
void fivefold_close(fivefold_engine* engine);

#ifdef __cplusplus
}
#endif

#endif
