#pragma once

#include <QPaintDevice>

#include <memory>

namespace carom {

/// Passes all painting on to a device that ignores clipping, as QSvgGenerator does, and first cuts off what the clip
/// hides. A clip counts as the rectangle around it.
class ClippingDevice : public QPaintDevice {
public:
    explicit ClippingDevice(QPaintDevice& target);
    ~ClippingDevice() override;

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric kind) const override;

private:
    QPaintDevice& m_target;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace carom
