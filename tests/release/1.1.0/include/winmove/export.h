/* Marks the functions that a shared build of libwinmove exports. */
#ifndef WINMOVE_EXPORT_H
#define WINMOVE_EXPORT_H

#if defined(WM_BUILDING_SHARED) && defined(_WIN32)
#define WM_API __declspec(dllexport)
#elif defined(WM_BUILDING_SHARED) && defined(__GNUC__)
#define WM_API __attribute__((visibility("default")))
#else
#define WM_API
#endif

#endif
