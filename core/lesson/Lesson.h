#pragma once

// A Lesson is data: questions about a scene, in several languages. SetUp lays a question's values over that scene,
// Answers computes the right answer and the numbers in its texts, and Watching tells how long its run is shown.
// ViewOptions names the overlays and pages that it can ask for. StudentWork holds what one student has answered, and
// ClassResults what all have. The folder versions, which opens at WorksheetVariants.h, scales it for different sheets.

#include "core/study/ValueSetting.h"
#include "core/task/Task.h"
#include "core/timeline/Moment.h"

#include <QMap>
#include <QString>

#include <set>

namespace carom {

/// A text in one or more languages, by language code; the empty code stands for all. It is plain text, in which
/// `{formula}` stands for a computed number.
struct Wording {
    QMap<QString, QString> versions;

    static Wording inAnyLanguage(const QString& text);
    /// In the present language if it has that, otherwise in any.
    QString text() const;
    /// With `text` for the present language, and the others as they were. An empty text clears them all.
    Wording rewritten(const QString& text) const;
    friend bool operator==(const Wording&, const Wording&) = default;
};

/// The most questions in a lesson, and the most entries in any list of a question.
inline constexpr int mostLessonItems = 100;

/// What students can be allowed to change.
enum class Editable : std::uint8_t { Mass, Velocity, Position, Radius, Balls, Arena };

struct Choice {
    Wording text;
    QString when;            ///< A formula that holds if this choice is right.
    Wording reply{};         ///< What the teacher says to those who pick it wrongly.
    bool keepsPlace = false; ///< It stays where it is when a worksheet shuffles the others.

    /// Whether it is right on its author's word, and not by anything computed.
    bool isStarred() const;
    friend bool operator==(const Choice&, const Choice&) = default;
};

struct Question {
    enum class Kind : std::uint8_t { Open, Choice, Number, Arrow, Challenge };
    /// What a worksheet has axes for, against time.
    enum class Sketch : std::uint8_t { None, Position, Velocity, Momentum, Energy, Force };

    Wording text;
    Kind kind = Kind::Open;
    std::vector<Choice> choices{};
    QString formula{}; ///< A number's right answer, or the condition that meets a challenge.
    QString unit{};
    BallIndex ball = 0; ///< Whose velocity an arrow predicts.
    Wording explanation{};
    std::vector<ValueSetting> settings{};
    std::optional<Method> method{};
    Moment end{};              ///< Where its run ends.
    bool starOutdated = false; ///< The scene has changed since a choice was starred, so none is marked.
    Wording working{};         ///< The law's equation, and then the numbers.
    QStringList hidden{};      ///< Start values, such as m2, that read "?" until the explanation.
    QString assumes{};         ///< The condition under which its wording fits the scene; empty if it always does.
    std::vector<ValueSetting> solution{}; ///< Values that meet a challenge, set after `settings`.
    Sketch sketch = Sketch::None;
    bool keepsUnit = false;     ///< Its author has chosen the SI unit although the scene shows another.
    QString page{};             ///< The charts to show in place of the lesson's.
    std::optional<Task> task{}; ///< What it was made from. Its working is that task's.

    bool hasStar() const;
    friend bool operator==(const Question&, const Question&) = default;
};

/// What turns a scene into a lesson.
struct Lesson {
    Wording title;
    QString topic; ///< The group in the gallery, for those that are built in.
    Wording notes;
    QString id; ///< Only a built-in lesson has one, and a changed copy loses it.
    Wording goal;
    int minutes = 0;      ///< 0 if it is not known.
    Wording law;          ///< The name of the law that it uses.
    Wording keyStatement; ///< The sentence to write down at the end.
    std::vector<Question> questions;
    Wording tryThis;
    std::set<Editable> editable{Editable::Mass,   Editable::Velocity, Editable::Position,
                                Editable::Radius, Editable::Balls,    Editable::Arena};

    // For the versions of a worksheet.
    QStringList ticked; ///< Values that may change though no text inserts them; see GivenValues.h.
    bool shuffles = false;
    bool keepsTypedNumbers = false; ///< Its author has declined to turn them into quantities.

    // Names from ViewOptions.h. Unknown ones are kept, so that saving loses nothing.
    QStringList overlays; ///< Switched on beside the usual ones.
    QString page;         ///< The charts that are shown throughout.
    double speed = 1;
    bool centreOfMassFrame = false;

    friend bool operator==(const Lesson&, const Lesson&) = default;
};
using LessonPointer = std::shared_ptr<const Lesson>;

/// Each text in each of its languages.
QStringList allTextsOf(const Lesson& lesson);
/// The formulas between braces, each once.
QStringList formulasIn(const QStringList& texts);
/// The formulas between braces in all its languages.
QStringList formulasWithin(const Wording& wording);
/// The formulas of answers, conditions and choices, but not those inside texts.
QStringList formulasOf(const Question& question);
/// Whether they differ at most in how they are printed, and in what edits to the scene do to a lesson: the questions'
/// values and outdated stars.
bool isSameApartFromEdits(Lesson a, Lesson b);
/// Whether the scenes differ only in what the lesson lets students change.
bool allows(const Lesson& lesson, Scene before, const Scene& after);

} // namespace carom
