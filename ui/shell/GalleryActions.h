#pragma once

#include "ui/shell/files/SceneOpener.h"

#include <QAction>

namespace carom {

/// The ways to a built-in lesson: the gallery, and a step from the open one to its neighbour, which a remote can take.
class GalleryActions : public QObject {
    Q_OBJECT

public:
    GalleryActions(Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window);

    QAction* gallery() const { return m_gallery; }
    QAction* next() const { return m_next; }
    QAction* previous() const { return m_previous; }
    void showForRemote() const;

private:
    void showGallery();
    void open(const QString& id);
    void setPlace(qsizetype place);

    SceneOpener& m_opener;
    SceneSaver& m_saver;
    QWidget* m_window;
    QStringList m_ids;
    qsizetype m_place = -1; ///< Of the open lesson, if it is built in.
    QAction* m_gallery;
    QAction* m_next;
    QAction* m_previous;
};

} // namespace carom
