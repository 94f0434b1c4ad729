#include "ui/arena/layers/Layers.h"

namespace carom {

namespace {

struct MeasuredLayer : Canvas {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasuredLayer)

public:
    const MeasuredModel& model;
    const AnalysedRun& run;

    Pose poseOf(BallIndex ball, Vec2 measured, double time) const
    {
        const BallState state{onTrackIfAny(scene, measured + model.shifts.at(ball)), {}};
        return geometry.poseAt(model.scene.balls[ball], playback.viewpoint().seen(state, time - model.start).position);
    }

    void paintDots(BallIndex ball) const
    {
        constexpr std::size_t mostDots = 100;
        if (ball == 0 && !scene.balls.empty()) {
            paintKey();
        }
        const MeasuredPath& path = run.motion.bodies[ball];
        // On a track each cart has a row of its own, like a ticker tape.
        const Vec2 row{0, scene.track ? (ball == 0 ? -6 : 6) * style.unit : 0};
        for (const std::size_t point : run.pointsIn(ball, {model.start, model.start + model.duration}, mostDots)) {
            const bool isToCome = path.times[point] > model.start + playback.time() + run.step / 2;
            setPenAndBrush(style.pen(style.paper, 0.8),
                           blend(style.paper, style.legible(model.scene.balls[ball].color), isToCome ? 0.45 : 1));
            drawCircle(poseOf(ball, path.positions[point], path.times[point]).centre + row, 3.2 * style.unit);
        }
    }

    void paintOutline(BallIndex ball) const
    {
        const double now = model.start + playback.time();
        if (const std::optional<BallState> state = run.stateAt(ball, now)) {
            setPenAndBrush(style.pen(style.ink, 1.6, Qt::DashLine), Qt::NoBrush);
            drawOutline(model.scene.balls[ball], poseOf(ball, state->position, now));
        }
    }

    /// It keeps its place, and leaves the upper right corner to the ground's own notes.
    void paintKey() const
    {
        const QString text = tr("Dots and dashed outlines: measured. Filled bodies and their values: the model.");
        const QRectF room = camera.picture().marginsRemoved(QMarginsF(24, 4, 175, 0) * style.unit);
        QRectF taken;
        painter.setFont(style.scaledFont(0.88));
        painter.setPen(style.muted);
        painter.drawText(room, Qt::TextWordWrap, text, &taken);
        labels.reserve(taken);
    }
};

void paintEachMeasured(const Canvas& canvas, void (MeasuredLayer::*paint)(BallIndex) const)
{
    const MeasuredView& measured = canvas.lab.measured();
    if (const std::optional<MeasuredModel>& model = measured.model()) {
        const MeasuredLayer layer{canvas, *model, *measured.run().analysis};
        for (BallIndex ball = 0; ball < std::min(model->scene.balls.size(), layer.run.motion.bodies.size()); ++ball) {
            (layer.*paint)(ball);
        }
    }
}

} // namespace

void paintMeasuredDots(const Canvas& canvas)
{
    paintEachMeasured(canvas, &MeasuredLayer::paintDots);
}

void paintMeasuredBodies(const Canvas& canvas)
{
    paintEachMeasured(canvas, &MeasuredLayer::paintOutline);
}

} // namespace carom
