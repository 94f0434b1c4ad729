#include "ui/lesson/LessonEditor.h"

#include "core/io/scenes/SceneFormat.h"
#include "core/lesson/Answers.h"
#include "core/lesson/versions/TypedValues.h"
#include "core/lesson/versions/WrittenNumbers.h"
#include "core/study/ValueChoices.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/TintedBar.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

namespace carom {

namespace {

Authoring authoringIn(const Lab& lab)
{
    Authoring authoring{*lab.document().revision().scene, lab.featuredBallsOfStart(mostBallsToChooseFrom), {}};
    std::erase_if(authoring.balls, [&](BallIndex ball) { return ball >= authoring.scene.ballCount(); });
    authoring.quantities = quantityChoices(authoring.scene, authoring.balls);
    return authoring;
}

} // namespace

LessonEditor::LessonEditor(Lab& lab, QWidget* parent)
    : QDialog(parent), m_lab(lab), m_authoring(authoringIn(lab)),
      m_opened(lab.document().revision().lesson ? *lab.document().revision().lesson : Lesson()), m_lesson(m_opened),
      m_title(new WordingBox("title", m_authoring, 1)), m_tabs(new QTabBar),
      m_questionForm(new QuestionForm(m_authoring)), m_lessonForm(new LessonForm(lab, m_lesson, m_authoring)),
      m_preview(new LessonPreview(m_authoring.scene)), m_typedValues(makeParagraph("typedValues")),
      m_offer(makeOffer()), m_warnings(makeParagraph("lessonWarnings", {}, QPalette::BrightText))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_opened.id.isEmpty() ? tr("Lesson") : tr("Your copy of a built-in lesson"));
    ignoreEnter(*this); // Enter confirms one of many numbers, and not the whole lesson.
    m_title->load(m_lesson.title);
    auto* top = new FormGrid;
    top->addRow(tr("Title"), m_title);
    QScrollArea* preview = scrolling(m_preview);
    preview->setBackgroundRole(QPalette::Base);
    auto* panes = layOutRow(nullptr, {{scrolling(makeColumn({m_questionForm, m_lessonForm})), 2}, {preview, 1}});

    auto* column = layOutPage(this, {top, {panes, 1}});
    // The question bar and the button come last, so that Tab goes from the title to the question.
    column->insertLayout(1, makeQuestionBar());
    top->addWidget(makeInsertButton(), top->rowCount() - 1, 2);
    column->addWidget(m_offer);
    column->addWidget(m_warnings);
    column->addWidget(makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    watchFields(this, [this] { m_pause.isActive() ? void() : m_pause.start(); });
    connect(&m_pause, &QTimer::timeout, this, &LessonEditor::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (auto* text = qobject_cast<WordingBox*>(now); text && isAncestorOf(text)) {
            m_lastText = text;
        }
    });

    if (m_lesson.questions.empty()) {
        m_lesson.questions.emplace_back();
    }
    showPage(lab.lesson().leads() ? lab.lesson().questionIndex() : 0);
    resizeToFit(*this, {980, 700});
    m_title->setFocus();
}

LessonEditor::~LessonEditor()
{
    // The fields refer to members.
    qApp->disconnect(this);
    qDeleteAll(std::array<QWidget*, 4>{m_title, m_questionForm, m_lessonForm, m_preview});
}

QWidget* LessonEditor::makeInsertButton()
{
    QPushButton* button = makePushButton(LIVE_TR("Insert a quantity"), "insertQuantity");
    button->setToolTip(tr("Into the text that you are writing. Its value is computed, and follows the scene."));
    auto* menu = new QMenu(button);
    std::map<QuantityChoice::Group, QMenu*> groups;
    for (const QuantityChoice& quantity : m_authoring.quantities) {
        if (const auto name = ValueName::parse(quantity.formula); name && name->value->isSwitch) {
            continue; // A switch is only for conditions.
        }
        QMenu*& group = groups[quantity.group];
        group = group ? group : menu->addMenu(headingOf(quantity.group));
        group->addAction(quantity.words, this, [this, &quantity] { insert(quantity); })
            ->setObjectName("insert-" + quantity.formula);
    }
    button->setMenu(menu);
    return button;
}

void LessonEditor::insert(const QuantityChoice& quantity)
{
    const bool goesOn =
        m_lastText && m_lastText->isVisible() && (m_lastText != m_title || !m_title->document()->isEmpty());
    WordingBox* box = goesOn ? m_lastText.data() : findChild<WordingBox*>(shownQuestion() ? "questionText" : "notes");
    box->insert(quantity, unitUsedIn(inFields(), quantity.shown).symbol());
}

QWidget* LessonEditor::makeOffer()
{
    QLabel* reason = makeParagraph({}, tr("As quantities, these typed numbers would follow the scene and could change "
                                          "between the versions of a worksheet:"));
    m_typedValues->setFont(boldFont());
    QPushButton* make = makePushButton(LIVE_TR("Make them quantities"), "makeQuantities", [this] { makeQuantities(); });
    QPushButton* keep = makePushButton(LIVE_TR("Keep as typed"), "keepTyped", [this] {
        m_lesson.keepsTypedNumbers = true;
        refresh();
    });
    auto* bar = new TintedBar;
    bar->setObjectName("quantitiesOffer");
    layOutPage(bar, {layOutRow(nullptr, {{layOutColumn(nullptr, {reason, m_typedValues}), 1}, make, keep})});
    return bar;
}

void LessonEditor::makeQuantities()
{
    keepQuestion();
    m_lesson = withQuantities(inFields(), m_authoring.scene).lesson;
    m_title->load(m_lesson.title);
    m_lessonForm->loadTexts(m_lesson);
    showPage(m_shown);
}

QLayout* LessonEditor::makeQuestionBar()
{
    QPushButton* add = makePushButton(LIVE_TR("Add a question"), "addQuestion", [this] {
        keepQuestion();
        std::erase(m_lesson.questions, Question());
        m_lesson.questions.resize(std::min<std::size_t>(m_lesson.questions.size() + 1, mostLessonItems));
        showPage(m_lesson.questions.size() - 1);
        findChild<QWidget*>("questionText")->setFocus();
    });
    m_earlier = makeIconButton("back", LIVE_TR("Ask this question earlier"), [this] { swapWith(m_shown - 1); });
    m_later = makeIconButton("forward", LIVE_TR("Ask this question later"), [this] { swapWith(m_shown + 1); });
    m_later->setObjectName("askLater");
    m_remove = makeIconButton("delete", LIVE_TR("Delete this question"), [this] {
        if (m_questionForm->question() == Question() ||
            ask(this, tr("Delete question %1?").arg(m_shown + 1), {}, tr("Delete"))) {
            m_lesson.questions.erase(m_lesson.questions.begin() + static_cast<std::ptrdiff_t>(m_shown));
            showPage(m_shown > 0 ? m_shown - 1 : 0);
        }
    });
    m_tabs->setObjectName("lessonTabs");
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Questions"));
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int place) {
        keepQuestion();
        showPage(place);
    });
    return layOutRow(nullptr, {{m_tabs, 1}, add, m_earlier, m_later, m_remove});
}

std::optional<std::size_t> LessonEditor::shownQuestion() const
{
    return m_shown < m_lesson.questions.size() ? std::optional(m_shown) : std::nullopt;
}

void LessonEditor::keepQuestion()
{
    m_questionForm->confirm();
    m_lesson.questions = inFields().questions;
}

void LessonEditor::swapWith(std::size_t place)
{
    keepQuestion();
    std::swap(m_lesson.questions.at(m_shown), m_lesson.questions.at(place));
    showPage(place);
}

void LessonEditor::showPage(std::size_t place)
{
    const QSignalBlocker quiet(m_tabs);
    const auto count = static_cast<int>(m_lesson.questions.size());
    while (m_tabs->count() != count + 1) {
        m_tabs->count() > count ? m_tabs->removeTab(0) : void(m_tabs->addTab({}));
    }
    for (int tab = 0; tab <= count; ++tab) {
        m_tabs->setTabText(tab, tab < count ? tr("Question %1").arg(tab + 1) : tr("Whole lesson"));
    }
    m_tabs->updateGeometry(); // A tab bar that is not yet shown keeps the size that it had when empty.
    m_shown = std::min(place, m_lesson.questions.size());
    m_tabs->setCurrentIndex(static_cast<int>(m_shown));
    const bool isQuestion = shownQuestion().has_value();
    m_questionForm->setVisible(isQuestion);
    m_lessonForm->setVisible(!isQuestion);
    m_remove->setEnabled(isQuestion);
    m_earlier->setEnabled(isQuestion && m_shown > 0);
    m_later->setEnabled(m_shown + 1 < m_lesson.questions.size());
    if (isQuestion) {
        m_questionForm->load(m_lesson.questions[m_shown]);
    }
    refresh();
}

void LessonEditor::refresh()
{
    const Lesson lesson = written();
    m_lab.document().setDraft(lesson != m_opened ? std::make_shared<const Lesson>(lesson) : nullptr);
    say(m_warnings, warningsAbout(lesson, m_authoring.scene).mid(0, 3).join('\n'));
    constexpr qsizetype mostShown = 12;
    const QStringList typed =
        lesson.keepsTypedNumbers ? QStringList() : withQuantities(lesson, m_authoring.scene).changes;
    m_typedValues->setText(typed.mid(0, mostShown).join(";  ") + (typed.size() > mostShown ? " …" : ""));
    m_offer->setVisible(!typed.isEmpty());
    m_preview->present(inFields(), shownQuestion());
}

Lesson LessonEditor::inFields() const
{
    Lesson lesson = m_lessonForm->applyTo(m_lesson);
    lesson.title = m_title->wording();
    if (shownQuestion()) {
        lesson.questions[m_shown] = m_questionForm->question();
    }
    return lesson;
}

Lesson LessonEditor::written() const
{
    Lesson lesson = inFields();
    std::erase(lesson.questions, Question());
    if (lesson != m_opened) {       // Its answers must not be counted with those to the built-in one.
        if (!lesson.id.isEmpty()) { // The built-in texts suit every version, but a teacher's need not.
            lesson.ticked.clear();
            lesson.shuffles = false;
        }
        lesson.id.clear();
        lesson.topic.clear();
    }
    return lesson;
}

void LessonEditor::accept()
{
    if (!m_questionForm->confirm()) {
        return;
    }
    const Lesson lesson = written();
    const QStringList faulty =
        faultyFormulas(m_authoring.scene, lesson) + faultyPlaceholders(m_authoring.scene, lesson);
    if (!faulty.isEmpty() &&
        !ask(this, tr("The lesson has a faulty formula."),
             warningsAbout(lesson, m_authoring.scene).mid(0, 5).join('\n'), tr("Keep it anyway"))) {
        return;
    }
    if (!m_lab.setLesson(lesson == Lesson() ? nullptr : std::make_shared<const Lesson>(lesson))) {
        return;
    }
    if (lesson != m_opened && !lesson.questions.empty()) {
        emit m_lab.offerMade(
            LIVE_TR("The lesson is ready. Save it, project it with F11, or print worksheets from the Lessons menu."),
            {}, {});
    }
    QDialog::accept();
}

void LessonEditor::reject()
{
    if (written() == m_opened || ask(this, tr("The changes to the lesson will be lost."), {}, tr("Discard them"))) {
        QDialog::reject();
    }
}

void LessonEditor::done(int result)
{
    m_pause.stop();
    m_pause.blockSignals(true); // A field that loses the focus must not bring the draft back.
    m_lab.document().setDraft(nullptr);
    QDialog::done(result);
}

} // namespace carom
