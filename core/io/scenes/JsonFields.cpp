#include "core/io/scenes/JsonFields.h"

#include "core/io/TextEncoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QScopedValueRollback>

#include <charconv>
#include <cmath>

namespace carom {

namespace {

QByteArray inQuotes(const QString& text)
{
    const auto isPlain = [](QChar sign) { return sign >= u' ' && sign <= u'~' && sign != u'"' && sign != u'\\'; };
    return std::ranges::all_of(text, isPlain)
               ? '"' + text.toLatin1() + '"'
               : QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

JsonValue::JsonValue(JsonFields& owner, const char* key, QJsonValue given, bool isItem)
    : m_owner(&owner), m_key(key), m_given(std::move(given)), m_isItem(isItem)
{
}

bool JsonValue::isRead() const
{
    return *this && m_owner->isReading();
}

bool JsonValue::isWritten() const
{
    return *this && !m_owner->isReading();
}

/// `fault` has the key as %1.
void JsonValue::expect(bool holds, const Text& fault) const
{
    if (!holds) {
        m_owner->refuse(fault().arg(m_key));
    }
}

std::size_t JsonValue::givenLength() const
{
    expect(!isRead() || m_given.isArray(), LIVE_TR("“%1” must be a list between [ and ]."));
    return static_cast<std::size_t>(m_given.toArray().size());
}

void JsonValue::transfer(double& number) const
{
    if (isRead()) {
        expect(m_given.isDouble(), LIVE_TR("“%1” must be a number, without quotation marks."));
        number = m_given.toDouble();
    } else if (isWritten()) {
        std::array<char, 32> text{};
        write({text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0).ptr});
    }
}

void JsonValue::transfer(std::uint64_t& count, std::uint64_t most) const
{
    if (isRead()) {
        double number = 0;
        transfer(number);
        if (number < 1 || number > static_cast<double>(most) || number != std::floor(number)) {
            m_owner->refuse(tr("“%1” must be a whole number from 1 to %2.").arg(m_key).arg(most));
        }
        count = static_cast<std::uint64_t>(number);
    } else if (isWritten()) {
        write(QByteArray::number(static_cast<qulonglong>(count)));
    }
}

std::vector<double> JsonValue::readNumbers() const
{
    std::vector<double> numbers;
    numbers.reserve(givenLength());
    const QJsonArray given = m_given.toArray();
    for (const QJsonValue item : given) {
        if (!item.isDouble() && !item.isNull()) {
            expect(false, LIVE_TR("“%1” takes only numbers and null."));
        }
        numbers.push_back(item.toDouble(std::nan("")));
    }
    return numbers;
}

void JsonValue::writeNumbers(const std::vector<double>& numbers) const
{
    QByteArray list = "[";
    std::array<char, 32> text{};
    for (const double number : numbers) {
        list += list.size() > 1 ? "," : "";
        list +=
            std::isfinite(number)
                ? QByteArrayView(text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0).ptr)
                : QByteArrayView("null");
    }
    write(list.append(']'));
}

void JsonValue::wholeNumber(int& number, int most) const
{
    auto count = static_cast<std::uint64_t>(number);
    transfer(count, static_cast<std::uint64_t>(most));
    number = static_cast<int>(count);
}

void JsonValue::transfer(bool& flag) const
{
    if (isRead()) {
        expect(m_given.isBool(), LIVE_TR("“%1” must be true or false."));
        flag = m_given.toBool();
    } else if (isWritten()) {
        write(QByteArrayView(flag ? "true" : "false"));
    }
}

void JsonValue::transfer(QString& text) const
{
    if (isRead()) {
        expect(m_given.isString(), LIVE_TR("“%1” must be a text in quotation marks."));
        text = m_given.toString();
    } else if (isWritten()) {
        write(inQuotes(text));
    }
}

void JsonValue::transfer(std::string& utf8) const
{
    QString text = QString::fromStdString(utf8);
    transfer(text);
    utf8 = text.toStdString();
}

void JsonValue::transfer(Vec2& vector) const
{
    expect(!isRead() || (givenLength() == 2 && m_given[0].isDouble() && m_given[1].isDouble()),
           LIVE_TR("“%1” must be a list of two numbers."));
    const auto part = [&](const JsonValue& item, std::size_t index) {
        item.transfer(index == 0 ? vector.x : vector.y);
    };
    list(2, part, JsonLayout::Line);
}

void JsonValue::transfer(QStringList& names) const
{
    const auto name = [&](const JsonValue& item, std::size_t index) {
        if (isRead()) {
            names << item.given().toVariant().toString();
        } else {
            item.transfer(names[static_cast<qsizetype>(index)]);
        }
    };
    list(static_cast<std::size_t>(names.size()), name, JsonLayout::Line);
}

qsizetype JsonValue::placeAmong(const QStringList& names, qsizetype place) const
{
    QString name = names.at(place);
    transfer(name);
    if (!names.contains(name)) {
        m_owner->refuse(tr("“%1” takes only these values: %2.").arg(m_key, names.join(", ")));
    }
    return names.indexOf(name);
}

Text JsonValue::placeOf(const Text& numbered, std::size_t index) const
{
    return numbered ? [&numbered, index] { return numbered().arg(index + 1); } : m_owner->m_place;
}

void JsonValue::object(const ListKeys& keys, JsonLayout layout, Text place) const
{
    if (isRead()) {
        JsonFields(
            m_owner->m_file, place ? std::move(place) : [this] { return tr("“%1”").arg(m_key); })
            .readKeys(m_given, keys);
    } else if (isWritten()) {
        enclose("{}", layout, [&] { keys(*m_owner); });
    }
}

void JsonValue::list(std::size_t length, const Item& item, JsonLayout layout) const
{
    const QJsonArray given = m_given.toArray();
    const auto visit = [&](std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            item({*m_owner, m_key, isRead() ? given[static_cast<qsizetype>(index)] : QJsonValue(), true}, index);
        }
    };
    if (isWritten()) {
        enclose("[]", layout, [&] { visit(length); });
    } else {
        visit(givenLength());
    }
}

void JsonValue::transfer(QMap<QString, QString>& texts) const
{
    const auto keys = [&](JsonFields& json) {
        for (const QString& key : isRead() ? std::exchange(json.m_object, {}).keys() : texts.keys()) {
            const QByteArray escaped = inQuotes(key).mid(1).chopped(1);
            JsonValue(json, escaped.constData(), isRead() ? m_given[key] : QJsonValue()).transfer(texts[key]);
        }
    };
    object(keys, JsonLayout::Block);
}

/// What parts it from the entry before, and its key, come first.
void JsonValue::write(QByteArrayView text) const
{
    JsonFields::File& file = m_owner->m_file;
    const char last = file.text.isEmpty() ? '[' : file.text.back();
    if (last != '[' && last != '{') {
        file.text += ',';
    }
    if (file.layout == JsonLayout::Block) {
        file.text.append('\n').append(2 * qsizetype{file.depth}, ' ');
    } else if (last != '[') {
        file.text += ' ';
    }
    if (!m_isItem) {
        file.text.append('"').append(m_key).append("\": ");
    }
    file.text.append(text);
}

void JsonValue::enclose(const char* brackets, JsonLayout layout, const std::function<void()>& writeEntries) const
{
    JsonFields::File& file = m_owner->m_file;
    write({brackets, 1});
    const int outerDepth = file.depth;
    const QScopedValueRollback depth(file.depth, outerDepth + (layout == JsonLayout::Block ? 1 : 0));
    const QScopedValueRollback inner(file.layout, layout);
    writeEntries();
    if (file.text.back() != brackets[0] && layout == JsonLayout::Block) {
        file.text.append('\n').append(2 * qsizetype{outerDepth}, ' ');
    } else if (file.text.back() != brackets[0] && brackets[0] == '{') {
        file.text += ' ';
    }
    file.text += brackets[1];
}

QStringList JsonFields::read(const QByteArray& bytes, const ListKeys& keys)
{
    const QByteArray utf8 = jsonAsUtf8(bytes);
    if (utf8.trimmed().isEmpty()) {
        throw FileError(tr("The file is empty."));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = QByteArrayView(utf8).first(std::min<qsizetype>(error.offset, utf8.size())).count('\n') + 1;
        throw FileError(tr("The file is damaged. Line %1 is not valid JSON: %2.").arg(line).arg(error.errorString()));
    }
    File file{true};
    JsonFields(file).readKeys(document.isObject() ? QJsonValue(document.object()) : QJsonValue(), keys);
    return file.unknownKeys;
}

QByteArray JsonFields::write(const ListKeys& keys)
{
    File file;
    JsonFields top(file);
    JsonValue(top, "", {}, true).object(keys, JsonLayout::Block);
    return std::move(file.text.append('\n'));
}

/// An object's own unknown keys are named before those of the objects in it.
void JsonFields::readKeys(const QJsonValue& object, const ListKeys& keys)
{
    constexpr qsizetype mostWorthNaming = 20;
    if (!object.isObject()) {
        refuse(tr("Expected keys and values between { and }."));
    }
    m_object = object.toObject();
    QStringList& unknown = m_file.unknownKeys;
    const qsizetype earlier = unknown.size();
    keys(*this);
    if (const QStringList own = unreadKeys(); !own.isEmpty()) {
        unknown = unknown.first(earlier) + own + unknown.sliced(earlier);
        unknown.removeDuplicates();
        unknown = unknown.mid(0, mostWorthNaming);
    }
}

JsonValue JsonFields::optional(const char* key, bool isWritten)
{
    const auto found = m_object.constFind(QLatin1String(key));
    if (found == m_object.constEnd()) {
        return {*this, key, isWritten && !isReading() ? QJsonValue::Null : QJsonValue::Undefined};
    }
    m_readPlaces << found - m_object.constBegin();
    return {*this, key, *found};
}

JsonValue JsonFields::required(const char* key)
{
    JsonValue value = optional(key);
    value.expect(static_cast<bool>(value), LIVE_TR("“%1” is missing."));
    return value;
}

QStringList JsonFields::unreadKeys() const
{
    QStringList keys;
    for (qsizetype place = 0; place < m_object.size(); ++place) {
        if (!m_readPlaces.contains(place)) {
            keys << (m_object.constBegin() + place).key();
        }
    }
    return keys;
}

void JsonFields::refuse(const QString& cause) const
{
    throw FileError(m_place ? tr("%1: %2", "a place in a file, and what is wrong there").arg(m_place(), cause) : cause);
}

} // namespace carom
