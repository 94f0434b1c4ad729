#include "ui/shell/GalleryActions.h"

#include "core/io/BuiltInLessons.h"
#include "ui/shell/Gallery.h"
#include "ui/widgets/Actions.h"

namespace carom {

GalleryActions::GalleryActions(Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window)
    : m_opener(opener), m_saver(saver), m_ids(lessonIds()),
      m_gallery(makeAction(window, {"lessons", LIVE_TR("Lessons…"), "lessons", {Qt::CTRL | Qt::Key_E}},
                           [this, window] {
                               auto* gallery = new Gallery(window);
                               connect(gallery, &Gallery::chosen, this, &GalleryActions::open, Qt::QueuedConnection);
                               gallery->open();
                           })),
      m_next(makeAction(window, {"nextLesson", LIVE_TR("Next lesson"), "forward"},
                        [this] { open(m_ids.value(m_place + 1)); })),
      m_previous(makeAction(window, {"previousLesson", LIVE_TR("Previous lesson"), "back"},
                            [this] { open(m_ids.value(m_place - 1)); }))
{
    connect(&lab, &Lab::opened, this, [this] { setPlace(-1); });
    connect(&opener, &SceneOpener::lessonOpened, this, [this](const QString& id) { setPlace(m_ids.indexOf(id)); });
    setPlace(-1);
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
