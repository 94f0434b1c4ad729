#include "core/io/SizeCheck.h"

#include "core/io/FileError.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

#include <QCoreApplication>
#include <QIODevice>

namespace carom {

namespace {

/// The limit of Qt's parser.
constexpr std::size_t deepestNesting = 1024;

/// Counts the objects in each list of the top level, of which the balls are the longest.
class JsonTally {
public:
    std::size_t add(QByteArrayView piece)
    {
        for (const char sign : piece) {
            if (m_inText) {
                m_inText = m_escaped || sign != '"';
                m_escaped = !m_escaped && sign == '\\';
            } else if (sign == '"') {
                m_inText = true;
            } else if (sign == '{' || sign == '[') {
                open();
            } else if ((sign == '}' || sign == ']') && m_depth > 0) {
                --m_depth;
            }
        }
        return m_most;
    }

private:
    void open()
    {
        if (++m_depth > deepestNesting) {
            throw FileError(
                QCoreApplication::translate("SizeCheck", "Brackets are nested more than %1 deep.").arg(deepestNesting));
        }
        m_inList = m_depth < 3 ? 0 : m_inList + (m_depth == 3 ? 1 : 0);
        m_most = std::max(m_most, m_inList);
    }

    std::size_t m_depth = 0;
    std::size_t m_inList = 0;
    std::size_t m_most = 0;
    bool m_inText = false;
    bool m_escaped = false;
};

/// Counts the lines with at least three runs of digits, as every ball has and hardly any title.
class RowTally {
public:
    std::size_t add(QByteArrayView piece)
    {
        for (const char sign : piece) {
            const bool digit = sign >= '0' && sign <= '9';
            m_runs = sign == '\n' || sign == '\r' ? 0 : m_runs + (digit && !m_afterDigit ? 1 : 0);
            m_rows += digit && !m_afterDigit && m_runs == 3 ? 1 : 0;
            m_afterDigit = sign == 0 ? m_afterDigit : digit; // UTF-16 has zeros in between.
        }
        return m_rows;
    }

private:
    std::size_t m_rows = 0;
    std::size_t m_runs = 0;
    bool m_afterDigit = false;
};

template <typename Tally>
void checkWith(QIODevice& file, Tally tally)
{
    constexpr qint64 pieceSize = 1 << 16;
    for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
        if (tally.add(piece) > limits::maxBalls) {
            throw FileError(describe({Problem::Kind::TooManyBalls}));
        }
    }
}

} // namespace

void checkSize(QIODevice& file, bool isJson)
{
    isJson ? checkWith(file, JsonTally()) : checkWith(file, RowTally());
}

} // namespace carom
