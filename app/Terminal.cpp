#include "app/Terminal.h"

#include <cstdio>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace carom {

namespace {

/// Gives the code page that was in use before.
unsigned useCodePage([[maybe_unused]] unsigned codePage)
{
#ifdef _WIN32
    std::fflush(stdout);
    _setmode(_fileno(stdout), _O_BINARY); // Or each CR LF of a table would get a second CR.
    const unsigned before = GetConsoleOutputCP();
    SetConsoleOutputCP(codePage);
    return before;
#else
    return 0;
#endif
}

constexpr unsigned utf8CodePage = 65001;

} // namespace

Utf8Terminal::Utf8Terminal() : m_codePageBefore(useCodePage(utf8CodePage)) {}

Utf8Terminal::~Utf8Terminal()
{
    useCodePage(m_codePageBefore);
}

bool errorsGoToTerminal()
{
    return isatty(fileno(stderr)) != 0;
}

} // namespace carom
