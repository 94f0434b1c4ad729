#include "ui/shell/GalleryActions.h"

#include "core/io/BuiltInLessons.h"
#include "core/text/numbers/Formatting.h"
#include "ui/shell/Gallery.h"
#include "ui/widgets/Actions.h"

namespace carom {

GalleryActions::GalleryActions(Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window)
    : m_opener(opener), m_saver(saver), m_window(window), m_ids(lessonIds()),
      m_gallery(makeAction(window, {"lessons", LIVE_TR("Lessons…"), "lessons", {Qt::CTRL | Qt::Key_E}},
                           [this] { showGallery(); })),
      m_next(makeAction(window, {"nextLesson", LIVE_TR("Next lesson"), "forward"},
                        [this] { open(m_ids.value(m_place + 1)); })),
      m_previous(makeAction(window, {"previousLesson", LIVE_TR("Previous lesson"), "back"},
                            [this] { open(m_ids.value(m_place - 1)); }))
{
    connect(&lab, &Lab::opened, this, [this, &document = lab.document()] {
        const LessonPointer& lesson = document.revision().lesson;
        setPlace(lesson && document.path().isEmpty() ? m_ids.indexOf(lesson->id) : -1);
    });
    setPlace(-1);
}

void GalleryActions::showGallery()
{
    const QMap<QString, QString> chapters{{"momentum", tr("1. Momentum and its conservation")},
                                          {"sticking", tr("2. Sticking and recoil")},
                                          {"elastic", tr("3. Elastic and other collisions")},
                                          {"force", tr("4. Force and time")},
                                          {"phases", tr("5. Several phases")},
                                          {"plane", tr("6. In the plane")},
                                          {"beyond", tr("7. Gases, chaos and computers")}};
    std::vector<Gallery::Card> cards;
    for (const QString& id : std::as_const(m_ids)) {
        const LoadedScene loaded = builtInLesson(id);
        const Lesson& lesson = *loaded.lesson;
        cards.push_back({"lesson-" + id, lesson.title.text(), loaded.scene, [this, id] { open(id); },
                         chapters.value(lesson.topic),
                         withUnit(QString::number(lesson.minutes), tr("min")) + " · " + lesson.goal.text()});
    }
    auto* gallery = new Gallery(m_window, tr("Lessons"), cards);
    gallery->open();
    gallery->pointAt(std::max<qsizetype>(m_place, 0));
}

void GalleryActions::showForRemote() const
{
    m_gallery->trigger();
    m_window->findChildren<Gallery*>().constLast()->expectRemote();
}

void GalleryActions::open(const QString& id)
{
    if (m_saver.mayDiscard()) {
        m_opener.openLesson(id);
    }
}

void GalleryActions::setPlace(qsizetype place)
{
    m_place = place;
    m_next->setEnabled(place >= 0 && place + 1 < m_ids.size());
    m_previous->setEnabled(place > 0);
}

} // namespace carom
