#include "tests/fuzz/Parsers.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QByteArray parser = qgetenv("CAROM_PARSER");
    if (!carom::test::survivesParsers({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}, parser)) {
        std::abort();
    }
    return 0;
}
