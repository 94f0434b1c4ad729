#pragma once

// One function lists the keys of an object, and serves both directions: each call on its JsonFields reads a key into
// the variable that it is given, or writes that variable. Reading is strict: a missing key or a wrong type throws a
// FileError that names the place and the key. The keys that no call has asked for are the unknown ones.

#include "core/io/FileError.h"
#include "core/scene/Vec2.h"
#include "core/text/Language.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QMap>
#include <QVarLengthArray>

#include <optional>

namespace carom {

class JsonFields;
using ListKeys = std::function<void(JsonFields&)>;

/// How an object or a list is written: in one line, or with a line for each entry.
enum class JsonLayout : std::uint8_t { Line, Block };

/// The variable to read into or to write from, which an empty optional gets first.
template <typename Value>
Value& engaged(Value& value)
{
    return value;
}
template <typename Value>
Value& engaged(std::optional<Value>& value)
{
    return value ? *value : value.emplace();
}

/// The value of a key, or an item of a list. One that is left out converts to false, and its functions do nothing.
class JsonValue {
    Q_DECLARE_TR_FUNCTIONS(carom::JsonFields)

public:
    using Item = std::function<void(const JsonValue& item, std::size_t index)>;

    explicit operator bool() const { return !m_given.isUndefined(); }
    /// As it stands in the file; null while writing.
    const QJsonValue& given() const { return m_given; }
    /// The length of the list that is read; 0 while writing.
    std::size_t givenLength() const;

    /// Numbers read back bit for bit, whatever the locale.
    void transfer(double& number) const;
    /// A count is read from 1 to `most`.
    void transfer(std::uint64_t& count, std::uint64_t most = std::numeric_limits<int>::max()) const;
    void transfer(bool& flag) const;
    void transfer(QString& text) const;
    void transfer(std::string& utf8) const;
    void transfer(Vec2& vector) const;
    void transfer(QStringList& names) const;
    /// An object with any keys, whose values are texts.
    void transfer(QMap<QString, QString>& texts) const;

    /// A long list of numbers in one line, with null for NaN.
    std::vector<double> readNumbers() const;
    void writeNumbers(const std::vector<double>& numbers) const;

    void wholeNumber(int& number, int most) const;
    /// An index below `count`, which the file counts from 1.
    template <typename Index>
    void index(Index& index, std::size_t count) const
    {
        std::uint64_t number = index + 1;
        transfer(number, count);
        index = static_cast<Index>(number - 1);
    }
    /// An enumerator, which the file calls by the name at its place among `names`.
    template <typename Enum>
    void choice(Enum& value, const QStringList& names) const
    {
        value = static_cast<Enum>(placeAmong(names, static_cast<qsizetype>(value)));
    }

    /// `place` names the object in errors, as "Ball 3" does. Without one it goes by its key.
    void object(const ListKeys& keys, JsonLayout layout = JsonLayout::Line, Text place = {}) const;
    /// Calls `item` for each that the file has, or `length` times while writing.
    void list(std::size_t length, const Item& item, JsonLayout layout = JsonLayout::Block) const;
    /// A list of objects. `numbered` is their place, as "Ball %1"; without it they share that of the list.
    template <typename Object, typename Keys>
    void objects(std::vector<Object>& all, const Text& numbered, Keys keys, JsonLayout layout = JsonLayout::Line,
                 JsonLayout listLayout = JsonLayout::Block) const
    {
        all.resize(std::max(all.size(), givenLength()));
        list(
            all.size(),
            [&](const JsonValue& item, std::size_t index) {
                item.object([&](JsonFields& json) { keys(json, all[index]); }, layout, placeOf(numbered, index));
            },
            listLayout);
    }

private:
    friend JsonFields;
    JsonValue(JsonFields& owner, const char* key, QJsonValue given, bool isItem = false);

    bool isRead() const;
    bool isWritten() const;
    void expect(bool holds, const Text& fault) const;
    qsizetype placeAmong(const QStringList& names, qsizetype place) const;
    Text placeOf(const Text& numbered, std::size_t index) const;
    void write(QByteArrayView text) const;
    void enclose(const char* brackets, JsonLayout layout, const std::function<void()>& writeEntries) const;

    JsonFields* m_owner;
    const char* m_key; ///< An item has that of its list.
    QJsonValue m_given;
    bool m_isItem;
};

/// A JSON object while it is read or written.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(carom::JsonFields)

public:
    /// Reads a file's top level, and gives the first of the unknown keys at any depth, each once.
    static QStringList read(const QByteArray& bytes, const ListKeys& keys);
    /// The keys stay in their order. QJsonDocument would sort them and spread each ball over nine lines, which makes
    /// files hard to edit by hand.
    static QByteArray write(const ListKeys& keys);

    bool isReading() const { return m_file.isReading; }

    JsonValue required(const char* key);
    /// Where the file lacks the key, the variable keeps its value.
    JsonValue optional(const char* key, bool isWritten = true);
    /// A key that is neither used nor unknown.
    void passOver(const char* key) { optional(key); }

    template <typename Value>
    void required(const char* key, Value& value)
    {
        required(key).transfer(value);
    }
    /// An optional key that is always written.
    template <typename Value>
    void defaulted(const char* key, Value& value)
    {
        optional(key).transfer(value);
    }
    /// An optional key that is written only if its value is not the usual one.
    template <typename Value>
    void rare(const char* key, Value& value, const Value& usual = {})
    {
        if (const JsonValue field = optional(key, value != usual)) {
            field.transfer(engaged(value));
        }
    }

    /// The keys that the file has and no call has asked for yet.
    QStringList unreadKeys() const;
    [[noreturn]] void refuse(const QString& cause) const;

private:
    friend JsonValue;
    struct File {
        bool isReading = false;
        QStringList unknownKeys{};
        QByteArray text{};
        int depth = 0;
        JsonLayout layout = JsonLayout::Line;
    };

    explicit JsonFields(File& file, Text place = {}) : m_file(file), m_place(std::move(place)) {}
    void readKeys(const QJsonValue& object, const ListKeys& keys);

    File& m_file;
    QJsonObject m_object;
    Text m_place; ///< Empty for the top level.
    QVarLengthArray<qsizetype, 32> m_readPlaces;
};

} // namespace carom
