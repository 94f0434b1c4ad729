#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "ui/editors/Editor.h"
#include "ui/editors/PartsTable.h"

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

Edit halvingLastSection(const Scene& scene)
{
    const std::vector<Section> all = sectionsOf(scene);
    return edits::splitSection(sectionStart(scene, all.size() - 1) + roundedToDigits(all.back().length / 2, 2));
}

/// Gives the selected cart a push, after its last one.
Edit addingPush(const Lab& lab)
{
    const Scales& scales = lab.playback().scales();
    Push push{selectedBall(lab), roundedToDigits(scales.momentum / scales.timeUnit / 2, 1)};
    for (const Push& earlier : lab.editedScene().pushes) {
        push.from = std::max(push.from, earlier.ball == push.ball ? earlier.until : 0);
    }
    push.until = roundedToDigits(push.from + scales.timeUnit / 2, 14);
    return edits::changeScene([push](Scene& scene) { scene.pushes.push_back(push); });
}

Edit removingPush(std::size_t row)
{
    return edits::changeScene([row](Scene& scene) {
        if (row < scene.pushes.size()) {
            scene.pushes.erase(scene.pushes.begin() + static_cast<std::ptrdiff_t>(row));
        }
    });
}

} // namespace

Editor* Editor::forTrack(Lab& lab)
{
    const PartsTable::Parts sections{.id = "Section",
                                     .title = LIVE_TR("Sections"),
                                     .addText = LIVE_TR("Add section"),
                                     .changeText = LIVE_TR("Change section"),
                                     .removeText = LIVE_TR("Remove section"),
                                     .columns = {{"length", LIVE_TR("Length"), u"length"},
                                                 {"slope", LIVE_TR("Slope"), u"slope"},
                                                 {"rise", LIVE_TR("Height"), u"sectionHeight"},
                                                 {"friction", LIVE_TR("Friction"), u"friction"}},
                                     .add = [&lab] { return halvingLastSection(lab.editedScene()); },
                                     .remove = edits::removeSection};
    const PartsTable::Parts pushes{.id = "Push",
                                   .title = LIVE_TR("Pushes"),
                                   .addText = LIVE_TR("Add push"),
                                   .changeText = LIVE_TR("Change push"),
                                   .removeText = LIVE_TR("Remove push"),
                                   .columns = {{"pushed", LIVE_TR("Cart"), u"pushed"},
                                               {"push", LIVE_TR("Force"), u"push"},
                                               {"pushStart", LIVE_TR("Start", "of a push"), u"pushStart"},
                                               {"pushTime", LIVE_TR("Duration"), u"pushTime"}},
                                   .add = [&lab] { return addingPush(lab); },
                                   .remove = removingPush};
    QLabel* hint = makeCaption(LIVE_TR("You can also drag the rail up or down."));
    hint->setWordWrap(true);

    auto* editor = new Editor(lab, 0);
    editor->addHeights();
    editor->addRow({new PartsTable(lab, sections)});
    editor->addRow({hint});
    editor->addBumper();
    editor->addRow({new PartsTable(lab, pushes)});
    return editor;
}

void Editor::addHeights()
{
    const auto hangs = [this] {
        const std::optional<BallIndex> cart = m_lab.selection().current();
        return cart ? std::optional(m_lab.editedScene().balls[*cart].thread.has_value()) : std::nullopt;
    };
    QCheckBox* thread = makeSwitch("thread", LIVE_TR("Hang on a thread"), hangs, [this](bool on) {
        return on ? edits::setThread(selectedBall(m_lab), roundedToDigits(m_lab.editedScene().arena.width / 4, 1))
                  : edits::removeThread(selectedBall(m_lab));
    });
    const auto name = [this, thread] {
        thread->setText(tr("Hang %1 on a thread").arg(ballInSentence(m_lab.editedScene(), selectedBall(m_lab))));
    };
    onRefresh(name);
    bindTexts(thread, name);
    addRow({thread});

    const auto lifted = [this] { return liftedCart(m_lab.editedScene(), selectedBall(m_lab)); };
    const auto ofLifted = [=, this](QStringView value) {
        return [=, this] {
            const ValueName picked = ValueName::of(value, lifted());
            return picked.appliesTo(m_lab.editedScene()) ? std::optional(picked) : std::nullopt;
        };
    };
    const auto inSentence = [=, this] { return ballInSentence(m_lab.editedScene(), lifted()); };
    addField(new ValueField(m_lab, "startHeight", LIVE_TR("Starting height"), LIVE_TR("Move cart"), ofLifted(u"h")),
             [=] { return tr("Starting height of %1").arg(inSentence()); });
    addField(new ValueField(m_lab, "threadLength", LIVE_TR("Length of the thread"), LIVE_TR("Change thread"),
                            ofLifted(u"thread")),
             [=] { return tr("Thread length of %1").arg(inSentence()); });
    addField(new ValueField(m_lab, "swing", LIVE_TR("Pulled aside by"), LIVE_TR("Move ball"), ofLifted(u"swing")),
             [=, this] { return tr("%1 pulled aside by").arg(ballCalled(m_lab.editedScene(), lifted())); });
    addField(new ValueField(m_lab, "gravity", LIVE_TR("Gravity"), LIVE_TR("Change gravity"),
                            [] { return ValueName::of(u"g"); }));
}

} // namespace carom
