#include "ui/shell/classroom/WorksheetDialog.h"

#include "core/text/ProblemText.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>

namespace carom {

namespace {

/// Lists the start values that the versions can change, for a teacher to tick. A value that the questions insert needs
/// no tick, and shows one that cannot be taken away.
void listVariedValues(QListWidget& list, const Versions& versions)
{
    const Scene& scene = *versions.sheets.front().front().scene;
    const auto add = [&](const QString& name, Permit permit) {
        const QString words = wordsForTick(name, scene);
        auto* item =
            new QListWidgetItem(permit == Permit::Inserted ? WorksheetDialog::tr("%1 (inserted)").arg(words) : words);
        item->setData(Qt::UserRole, name);
        item->setCheckState(permit == Permit::None ? Qt::Unchecked : Qt::Checked);
        item->setFlags(permit == Permit::Inserted ? Qt::NoItemFlags : item->flags());
        list.addItem(item);
    };
    for (const VersionValue& value : versions.values) {
        add(value.names.front(), value.permit);
    }
    add(ticks::ratios, isTicked(versions.lesson, ticks::ratios) ? Permit::Ticked : Permit::None);
}

/// The names of the ticked values, as Lesson::ticked has them.
QStringList tickedIn(const QListWidget& list)
{
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        const QListWidgetItem& item = *list.item(row);
        if (item.checkState() == Qt::Checked && item.flags().testFlag(Qt::ItemIsEnabled)) {
            names << item.data(Qt::UserRole).toString();
        }
    }
    return names;
}

} // namespace

WorksheetDialog::WorksheetDialog(ScenePointer scene, const LessonPointer& lesson, Translation& translation,
                                 QWidget* parent)
    : QDialog(parent), m_scene(std::move(scene)), m_lesson(lessonToPrint(lesson)), m_translation(translation),
      m_count(new QSpinBox), m_shownVersion(new QSpinBox), m_shownPart(new QTabBar), m_values(new QListWidget),
      m_remark(makeParagraph("worksheetRemark")), m_pages(new QScrollArea)
{
    setWindowTitle(tr("Worksheet"));
    auto* row = new QHBoxLayout(this);
    row->addLayout(makeOptions());
    row->addLayout(makePreview(), 1);
    resizeToFit(*this, {1000, 760});

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(std::chrono::milliseconds(50));
    connect(&m_redraw, &QTimer::timeout, this, &WorksheetDialog::showPages);
    onEvents(this, {QEvent::Resize}, [this] { m_redraw.start(); });
    connect(&m_job, &BackgroundJob::finished, this, &WorksheetDialog::takeVersions);
    m_count->setFocus();
    m_count->selectAll();
    findVersions();
}

QLayout* WorksheetDialog::makeOptions()
{
    auto* column = new QVBoxLayout;
    const auto addField = [&](const QString& name, QWidget* field) {
        QLabel* label = makeParagraph({}, name);
        label->setBuddy(field);
        column->addWidget(label);
        column->addWidget(field);
    };
    m_count->setObjectName("versions");
    m_count->setRange(1, mostVariants);
    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
        if (count != m_soughtCount) { // A spin box repeats its value on Enter.
            findVersions();
        }
    });
    addField(tr("Versions with different values"), m_count);
    column->addWidget(makeVariation(), 1);
    column->addWidget(m_remark);

    QComboBox* languages = makeList("worksheetLanguage", {});
    for (const Language each : allLanguages) {
        languages->addItem(nativeName(each));
    }
    languages->setCurrentIndex(static_cast<int>(m_language));
    connect(languages, &QComboBox::currentIndexChanged, this, [this](int place) {
        m_language = allLanguages.at(place);
        m_redraw.start();
    });
    addField(tr("Language"), languages);

    for (const auto& [part, name] : {std::pair(SheetPart::Solutions, tr("Add worked solutions")),
                                     {SheetPart::Key, tr("Add a table of all answers")},
                                     {SheetPart::Teacher, tr("Add a page for the teacher")}}) {
        auto* box = new QCheckBox(name);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, own = part](bool on) {
            on ? void(m_parts.insert(own)) : void(m_parts.erase(own));
            m_shownPart->setTabEnabled(static_cast<int>(own), on);
        });
        column->addWidget(box);
    }
    column->addStretch();
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    column->addWidget(buttons);
    return column;
}

QWidget* WorksheetDialog::makeVariation()
{
    QLabel* label = makeParagraph(
        {}, hasStar(m_lesson)
                ? tr("Tick the values that may change. The choices that you have set as right must stay right:")
                : tr("Tick the values that may change. No text may state them as typed numbers:"));
    label->setBuddy(m_values);
    m_values->setObjectName("variedValues");
    m_values->setWordWrap(true);
    m_values->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_values, &QListWidget::itemChanged, this, [this] {
        m_lesson.ticked = tickedIn(*m_values);
        findVersions();
    });
    auto* shuffles = makeButton<QCheckBox>(LIVE_TR("Shuffle the choices"), "shuffles");
    shuffles->setChecked(m_lesson.shuffles);
    QLabel* caution = makeParagraph(
        "shuffleCaution",
        tr("For a choice such as “None of these”, tick “Keeps its place” in the lesson editor, under More."));
    const auto showCaution = [this, caution] { caution->setVisible(m_lesson.shuffles && m_lesson.id.isEmpty()); };
    connect(shuffles, &QCheckBox::toggled, this, [this, showCaution](bool on) {
        m_lesson.shuffles = on;
        showCaution();
        findVersions();
    });
    m_variation = makeColumn({label, {m_values, 1}, shuffles, caution});
    showCaution();
    shuffles->setVisible(std::ranges::count(m_lesson.questions, Question::Kind::Choice, &Question::kind) > 0);
    return m_variation;
}

QLayout* WorksheetDialog::makePreview()
{
    m_shownPart->setObjectName("previewPart");
    m_shownPart->setExpanding(false);
    for (const QString& name : {tr("Sheet"), tr("Solutions"), tr("All answers"), tr("Teacher")}) {
        m_shownPart->addTab(name);
    }
    m_shownVersion->setObjectName("previewVersion");
    m_shownVersion->setPrefix(tr("Version %1").section("%1", 0, 0));
    m_shownVersion->setSuffix(tr("Version %1").section("%1", 1));
    m_shownVersion->setAccessibleName(tr("Version"));
    m_shownVersion->setRange(1, mostVariants);
    connect(m_shownPart, &QTabBar::currentChanged, this, [this] {
        m_pages->verticalScrollBar()->setValue(0);
        m_redraw.start();
    });
    connect(m_shownVersion, &QSpinBox::valueChanged, &m_redraw, qOverload<>(&QTimer::start));

    m_pages->setObjectName("preview");
    m_pages->setAccessibleName(tr("Preview"));
    m_pages->setBackgroundRole(QPalette::Mid);
    m_pages->setAlignment(Qt::AlignHCenter);
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    return layOutColumn(nullptr, {layOutRow(nullptr, {{m_shownPart, 1}, m_shownVersion}), {m_pages, 1}});
}

void WorksheetDialog::findVersions()
{
    m_soughtCount = m_count->value();
    m_variation->setVisible(m_soughtCount > 1);
    m_versions.reset();
    m_acceptsWhenFound = false;
    m_remark->setForegroundRole(QPalette::WindowText);
    say(m_remark, tr("Working out the versions…"));
    m_job.start([this, lesson = m_lesson, count = m_soughtCount](const ReportProgress& report) {
        m_found = versionsOf(*m_scene, lesson, count, report);
    });
}

void WorksheetDialog::takeVersions()
{
    m_job.rethrow();
    if (const auto* problem = std::get_if<Problem>(&m_found)) {
        say(m_remark, describe(*problem));
        m_save->setEnabled(false);
        return;
    }
    m_versions = std::get<Versions>(std::move(m_found));
    const QString shortfall = describeShortfall(*m_versions);
    m_remark->setForegroundRole(shortfall.isEmpty() ? QPalette::WindowText : QPalette::BrightText);
    say(m_remark, (shortfall + ' ' + describeVariation(*m_versions)).trimmed());
    if (m_values->count() == 0) {
        listVariedValues(*m_values, *m_versions);
    }
    m_shownVersion->setMaximum(m_count->value());
    m_redraw.start();
    if (std::exchange(m_acceptsWhenFound, false) && shortfall.isEmpty()) {
        accept();
    }
}

void WorksheetDialog::accept()
{
    if (m_versions) {
        QDialog::accept();
    } else {
        m_acceptsWhenFound = true;
    }
}

void WorksheetDialog::showPages()
{
    constexpr int margin = 8;
    if (!m_versions || !isVisible()) {
        return;
    }
    const auto part = static_cast<SheetPart>(m_shownPart->currentIndex());
    m_shownVersion->setEnabled(isForEachVersion(part) && m_versions->sheets.size() > 1);
    QWidget* pages = makeColumn({}, -1, {margin, margin, margin, margin});
    const double width = std::max(m_pages->viewport()->width() - 2 * margin, 100);
    inChosenLanguage([&] {
        for (const Picture& page : pagesOf(*m_versions, part, m_shownVersion->value() - 1)) {
            QImage image = page.image(devicePixelRatioF() * width / page.size.width());
            image.setDevicePixelRatio(devicePixelRatioF());
            auto* label = new QLabel;
            label->setPixmap(QPixmap::fromImage(std::move(image)));
            pages->layout()->addWidget(label);
        }
    });
    const int scrolled = m_pages->verticalScrollBar()->value();
    m_pages->setWidget(pages);
    pages->setAutoFillBackground(false);
    m_pages->verticalScrollBar()->setValue(scrolled);
}

void WorksheetDialog::inChosenLanguage(const std::function<void()>& work)
{
    const Language own = currentLanguage();
    if (own == m_language) {
        work();
        return;
    }
    const auto switchBack = qScopeGuard([&] { m_translation.switchTo(own); });
    m_translation.switchTo(m_language);
    work();
}

std::optional<WorksheetFile> WorksheetDialog::pdf(const ReportProgress& keepGoing)
{
    m_redraw.stop();
    std::optional<WorksheetFile> result;
    inChosenLanguage([&] { result = m_versions ? worksheetPdf(*m_versions, m_parts, keepGoing) : std::nullopt; });
    return result;
}

} // namespace carom
