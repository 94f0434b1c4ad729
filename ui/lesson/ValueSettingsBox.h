#pragma once

#include "core/study/ValueSetting.h"
#include "ui/lesson/RowList.h"

namespace carom {

/// Start values, and what a question sets them to.
class ValueSettingsBox : public RowList {
    Q_OBJECT

public:
    /// It offers the values of these balls, beginning at what the scene has.
    ValueSettingsBox(const QString& id, const Scene& scene, const std::vector<BallIndex>& balls);

    void load(const std::vector<ValueSetting>& settings);
    std::vector<ValueSetting> settings() const;

private:
    class Line;

    void addBlankRow() override;

    const Scene& m_scene;
    std::vector<ValueSetting> m_offered;
};

} // namespace carom
