#pragma once

#include "core/model/BackgroundJob.h"
#include "core/text/Language.h"
#include "ui/print/Worksheet.h"

#include <QDialog>
#include <QTimer>

class QAbstractButton;
class QLabel;
class QListWidget;
class QScrollArea;
class QSpinBox;
class QTabBar;

namespace carom {

/// Asks which worksheet is wanted, and shows its pages. It finds the versions in the background.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(ScenePointer scene, const LessonPointer& lesson, Translation& translation, QWidget* parent);

    /// The lesson, with the ticks that were set here.
    const Lesson& lesson() const { return m_lesson; }
    /// The sheets of an accepted dialog in the chosen language, or nothing if `keepGoing` says no.
    std::optional<WorksheetFile> pdf(const ReportProgress& keepGoing);

    /// While the versions are being looked for, it waits for them.
    void accept() override;

private:
    QLayout* makeOptions();
    QWidget* makeVariation();
    QLayout* makePreview();
    void findVersions();
    void takeVersions();
    void showPages();
    void inChosenLanguage(const std::function<void()>& work);

    ScenePointer m_scene;
    Lesson m_lesson;
    Translation& m_translation;
    Language m_language = currentLanguage();
    std::set<SheetPart> m_parts{SheetPart::Questions, SheetPart::Solutions, SheetPart::Key, SheetPart::Teacher};
    std::optional<Versions> m_versions;
    std::variant<Versions, Problem> m_found; ///< The job's, while it runs.
    BackgroundJob m_job;
    int m_soughtCount = 0;
    bool m_acceptsWhenFound = false;
    QTimer m_redraw;

    QSpinBox* m_count;
    QSpinBox* m_shownVersion;
    QTabBar* m_shownPart;
    QWidget* m_variation = nullptr; ///< Only of use with several versions.
    QListWidget* m_values;
    QLabel* m_remark;
    QScrollArea* m_pages;
    QAbstractButton* m_save = nullptr;
};

} // namespace carom
