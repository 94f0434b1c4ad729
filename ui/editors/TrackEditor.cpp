#include "ui/editors/TrackEditor.h"

#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "ui/editors/BumperEditor.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>

namespace carom {

namespace {

/// Whose height is shown: the selected cart's, unless that stands on the level and another hangs or is higher up.
BallIndex liftedCart(const Scene& scene, BallIndex selected)
{
    const auto isLifted = [&](BallIndex cart) {
        return cart < scene.ballCount() &&
               (scene.balls[cart].thread || heightOf(scene, cart, scene.balls[cart].position.x) > 0);
    };
    for (BallIndex cart = 0; cart < scene.ballCount() && hasHeights(scene) && !isLifted(selected); ++cart) {
        if (isLifted(cart)) {
            return cart;
        }
    }
    return selected;
}

} // namespace

TrackEditor::TrackEditor(Lab& lab) : m_lab(lab)
{
    QLabel* hint = makeCaption(LIVE_TR("You can also drag the rail up or down."));
    hint->setWordWrap(true);
    auto* column = layOutColumn(this, {makeHeightsEditor(), new PartsTable(lab, sections()), hint}, 4);

    column->addWidget(new BumperEditor(lab));
    column->addWidget(new PartsTable(lab, pushes()));
}

PartsTable::Parts TrackEditor::sections() const
{
    const auto halveLast = [this] {
        const std::vector<Section> all = sectionsOf(m_lab.scene());
        return edits::splitSection(sectionStart(m_lab.scene(), all.size() - 1) +
                                   roundedToDigits(all.back().length / 2, 2));
    };
    return {.id = "Section",
            .title = LIVE_TR("Sections"),
            .addText = LIVE_TR("Add section"),
            .changeText = LIVE_TR("Change section"),
            .removeText = LIVE_TR("Remove section"),
            .columns = {{"length", LIVE_TR("Length"), u"length"},
                        {"slope", LIVE_TR("Slope"), u"slope"},
                        {"rise", LIVE_TR("Height"), u"sectionHeight"},
                        {"friction", LIVE_TR("Friction"), u"friction"}},
            .add = halveLast,
            .remove = edits::removeSection};
}

Push TrackEditor::newPush() const
{
    const Scales& scales = m_lab.playback().scales();
    Push push{m_lab.selection().current().value_or(0), roundedToDigits(scales.momentum / scales.timeUnit / 2, 1)};
    for (const Push& earlier : m_lab.scene().pushes) {
        push.from = std::max(push.from, earlier.ball == push.ball ? earlier.until : 0);
    }
    push.until = roundedToDigits(push.from + scales.timeUnit / 2, 14);
    return push;
}

PartsTable::Parts TrackEditor::pushes() const
{
    return {
        .id = "Push",
        .title = LIVE_TR("Pushes"),
        .addText = LIVE_TR("Add push"),
        .changeText = LIVE_TR("Change push"),
        .removeText = LIVE_TR("Remove push"),
        .columns = {{"pushed", LIVE_TR("Cart"), u"pushed"},
                    {"push", LIVE_TR("Force"), u"push"},
                    {"pushStart", LIVE_TR("Start", "of a push"), u"pushStart"},
                    {"pushTime", LIVE_TR("Duration"), u"pushTime"}},
        .add =
            [this] { return edits::changeScene([push = newPush()](Scene& scene) { scene.pushes.push_back(push); }); },
        .remove =
            [](std::size_t row) {
                return edits::changeScene([row](Scene& scene) {
                    if (row < scene.pushes.size()) {
                        scene.pushes.erase(scene.pushes.begin() + static_cast<std::ptrdiff_t>(row));
                    }
                });
            }};
}

QWidget* TrackEditor::makeHeightsEditor()
{
    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    const auto selected = [this] { return m_lab.selection().current().value_or(0); };
    const auto lifted = [this, selected] { return liftedCart(m_lab.scene(), selected()); };
    QCheckBox* hangs = makeEditSwitch(m_lab, "thread", LIVE_TR("Hang on a thread"), [=, this](bool on) {
        return on ? edits::setThread(selected(), roundedToDigits(m_lab.scene().arena.width / 4, 1))
                  : edits::removeThread(selected());
    });
    grid->addWidget(hangs, grid->rowCount(), 0, 1, 2);
    const auto ofLifted = [=, this](QStringView name) {
        return [=, this] {
            const ValueName value = ValueName::of(name, lifted());
            return value.appliesTo(m_lab.scene()) ? std::optional(value) : std::nullopt;
        };
    };
    const auto inSentence = [=, this] { return ballInSentence(m_lab.scene(), lifted()); };
    (new ValueField(m_lab, "startHeight", LIVE_TR("Starting height"), LIVE_TR("Move cart"), ofLifted(u"h")))
        ->addTo(*grid, [=] { return tr("Starting height of %1").arg(inSentence()); });
    (new ValueField(m_lab, "threadLength", LIVE_TR("Length of the thread"), LIVE_TR("Change thread"),
                    ofLifted(u"thread")))
        ->addTo(*grid, [=] { return tr("Thread length of %1").arg(inSentence()); });
    (new ValueField(m_lab, "swing", LIVE_TR("Pulled aside by"), LIVE_TR("Move ball"), ofLifted(u"swing")))
        ->addTo(*grid, [=, this] { return tr("%1 pulled aside by").arg(ballCalled(m_lab.scene(), lifted())); });
    (new ValueField(m_lab, "gravity", LIVE_TR("Gravity"), LIVE_TR("Change gravity"), [] {
        return ValueName::of(u"g");
    }))->addTo(*grid);

    const auto refresh = [=, this] {
        const Scene& scene = m_lab.scene();
        hangs->setVisible(selected() < scene.ballCount());
        hangs->setChecked(selected() < scene.ballCount() && scene.balls[selected()].thread);
        hangs->setText(tr("Hang %1 on a thread").arg(ballInSentence(scene, selected())));
        ValueField::refreshAllIn(*editor);
    };
    new Refresher(editor, m_lab, refresh, std::chrono::milliseconds(500));
    return editor;
}

} // namespace carom
