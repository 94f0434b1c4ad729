#pragma once

#include "ui/editors/ValueField.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>

namespace carom {

struct EditActions;

/// A grid of controls that edit the scene, and keep in step with it. Each function "for…" makes one such editor, and
/// stands in the file of its subject.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// All about the selected ball that the BallTable leaves out.
    static Editor* forBall(Lab& lab);
    /// The coefficient of restitution, in one row that ends with `beside`.
    static Editor* forElasticity(Lab& lab, QWidget* beside);
    /// Whether the balls stick together. It is empty where they cannot.
    static Editor* forSticking(Lab& lab);
    /// Whether size follows mass.
    static Editor* forSizes(Lab& lab);
    /// Whether contacts are rigid or soft, and how soft: as a contact time or as a spring constant.
    static Editor* forContact(Lab& lab);
    /// The settings of the whole scene: springs, boundary, size, walls and method.
    static Editor* forArena(Lab& lab);
    /// The energy and the time of release of the selected ball's spring. It is empty while there is none.
    static Editor* forSpring(Lab& lab);
    /// All that only a track has: sections, gravity and pushes, and the selected cart's height, thread and bumper.
    static Editor* forTrack(Lab& lab);
    /// Whether the plane is smooth, rough or seen from the side.
    static Editor* forSurface(Lab& lab);
    /// The selected drawn wall.
    static Editor* forWall(Lab& lab, const EditActions& actions);
    /// The ways to a drawn wall without a pointer, and the ring.
    static Editor* forPlaneParts(Lab& lab, const EditActions& actions);

private:
    /// One of an editor's buttons of which one is down.
    struct Choice {
        QString id;
        Text text;
        Text tip;
        Edit edit;
        std::function<bool()> isChosen;
    };

    /// While the clock runs, it is refreshed once in `interval`.
    Editor(Lab& lab, int stretchingColumn, std::chrono::milliseconds interval = std::chrono::milliseconds(500));

    void onRefresh(std::function<void()> show) { m_shows.push_back(std::move(show)); }
    void refresh();
    /// Adds a row across all columns.
    void addRow(LayoutParts parts, int spacing = -1);
    /// Adds a row with the field beside a caption, which is its name unless one is given.
    void addField(ValueField* field, Text caption = {});
    /// The switch is hidden while `isOn` gives nothing.
    QCheckBox* makeSwitch(const QString& id, const Text& text, std::function<std::optional<bool>()> isOn,
                          std::function<Edit(bool)> edit);
    QCheckBox* makeSwitch(const QString& id, const Text& text, Option option, std::function<bool()> isOffered);
    /// `label` names the undo step.
    QAbstractButton* makeChoice(const Text& label, const Choice& choice);
    /// A drop-down list. It is hidden while nothing is `chosen`.
    QComboBox* makeChoices(const QString& id, const Text& label, std::function<QStringList()> texts,
                           std::function<std::optional<int>()> chosen, std::function<Edit(int)> edit);

    QWidget* makeNameField();
    QWidget* makeColorButton();
    /// The colours, and on a track the looks.
    QMenu* makeLooksMenu(BallIndex index);
    void addSpringSwitch();
    void addBoundary();
    void addMethod();
    void addHeights();
    void addBumper();

    Lab& m_lab;
    QGridLayout* m_grid;
    std::vector<std::function<void()>> m_shows;
};

/// A single ball can hit nothing else, so the editor of the elasticity then stands for the walls.
bool hitsOnlyWalls(const Scene& scene);

} // namespace carom
