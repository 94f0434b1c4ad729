#include "core/text/expression/MarkupText.h"

#include <QRegularExpression>

namespace carom {

namespace {

class MarkupReader {
public:
    MarkupReader(QStringView markup, bool isHtml) : m_rest(markup), m_isHtml(isHtml) {}

    /// Up to the brace that ends the group, which it takes.
    QString group()
    {
        QString text;
        while (!m_rest.isEmpty() && !take(u"}")) {
            text += part(text);
        }
        return text;
    }

private:
    bool take(QStringView token)
    {
        const bool found = m_rest.startsWith(token);
        m_rest = m_rest.mid(found ? token.size() : 0);
        return found;
    }

    /// A group that is to be read as one, in brackets if it has one of the `signs` outside of any.
    QString operand(QStringView signs)
    {
        static const QRegularExpression inner(R"(\((?:[^()]|(?R))*\)|\|[^|]*\||<[^>]*>)");
        const QString text = group();
        const QString outer = QString(text).remove(inner);
        return std::ranges::any_of(outer, [&](QChar sign) { return signs.contains(sign); }) ? '(' + text + ')' : text;
    }

    QString script(const QString& tag, QStringView digits)
    {
        QString text = group();
        if (m_isHtml) {
            return '<' + tag + '>' + text + "</" + tag + '>';
        }
        for (QChar& sign : text) {
            sign = sign.isDigit() ? digits[sign.digitValue()] : sign;
        }
        return text;
    }

    QString part(const QString& before)
    {
        constexpr QStringView anySign = u" \u2009\u00a0/×";
        if (take(u"\\frac{")) {
            const QString upper = operand(u" /");
            take(u"{");
            static const QRegularExpression multiple(R"(^[0-9]+(<i>)?\p{L}|^[a-zA-Z]{2}$)");
            const QString lower = operand(anySign);
            const QString fraction = upper + '/' + (lower.contains(multiple) ? '(' + lower + ')' : lower);
            // Without a dot, a factor that follows would seem to stand below the line.
            const bool isFactor =
                m_rest.startsWith(u'\u2009') || m_rest.startsWith(u"^{") || before.endsWith(u'\u2009');
            return isFactor ? '(' + fraction + ')' : fraction;
        }
        if (take(u"\\col{")) {
            const QString upper = group();
            take(u"{");
            return '(' + upper + "; " + group() + ')';
        }
        if (take(u"\\sqrt{")) {
            static const QRegularExpression number("^[0-9]+\\}");
            return u'√' + (number.match(m_rest).hasMatch() ? group() : '(' + group() + ')');
        }
        if (take(u"\\vec{")) {
            return m_isHtml ? "<b>" + group() + "</b>" : group() + u'\u20d7';
        }
        if (take(u"\\text{")) {
            const QString text = m_rest.left(m_rest.indexOf('}')).toString();
            m_rest = m_rest.mid(std::min(m_rest.size(), text.size() + 1));
            return m_isHtml ? text.toHtmlEscaped() : text;
        }
        if (take(u"_{")) {
            return script("sub", u"₀₁₂₃₄₅₆₇₈₉");
        }
        if (take(u"^{")) {
            return script("sup", u"⁰¹²³⁴⁵⁶⁷⁸⁹");
        }
        const QString sign = m_rest.left(1).toString();
        m_rest = m_rest.mid(1);
        const bool isVariable = sign.front().isLetter() && sign != u"Δ";
        return !m_isHtml ? sign : (isVariable ? "<i>" + sign + "</i>" : sign.toHtmlEscaped());
    }

    QStringView m_rest;
    bool m_isHtml;
};

/// Markup has the prime first, so that the subscript can go under it.
QString withPrimesLast(QString markup)
{
    static const QRegularExpression primeAndSubscript("(′+)(_\\{[^{}]*\\})");
    return markup.replace(primeAndSubscript, "\\2\\1");
}

} // namespace

QString plainTextOf(const QString& markup)
{
    return MarkupReader(withPrimesLast(markup), false).group();
}

QString htmlOf(const QString& markup)
{
    return MarkupReader(withPrimesLast(markup), true).group();
}

} // namespace carom
