/* Rust's standard library takes ProcessPrng from bcryptprimitives.dll, which Windows has and Wine 8 lacks.
   scripts/test-windows puts this stand-in into its own Wine prefix. It is in no package. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
