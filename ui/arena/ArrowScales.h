#pragma once

#include "core/model/Lab.h"
#include "ui/arena/Camera.h"
#include "ui/drawing/PaintStyle.h"

namespace carom {

/// Turns velocities, momenta and forces into arrows, in pixels.
class ArrowScales {
public:
    ArrowScales(const Lab& lab, const Camera& camera, const PaintStyle& style)
        : m_lab(lab), m_camera(camera), m_style(style)
    {
    }

    /// Chooses lengths that suit the scene. Unless `afresh`, lengths that are still usable are kept. Under
    /// "Now" they are kept for as long as they suit the usual ball, however fast another has been thrown.
    void fit(bool afresh);

    /// Under "Now", shortens all arrows if the energy that a hand has given would make most of them too long to be
    /// drawn.
    void makeRoomForThrow();

    /// A velocity's arrow is as long as the way covered in this time.
    double seconds() const { return m_seconds * m_shortening; }
    double pixelsPerSpeed() const { return seconds() * m_camera.scale(); }
    Vec2 ofVelocity(Vec2 velocity) const { return Camera::directionToPixels(velocity) * pixelsPerSpeed(); }
    Vec2 ofMomentum(Vec2 momentum) const
    {
        return Camera::directionToPixels(momentum) * (m_metresPerMomentum * m_shortening * m_camera.scale());
    }
    double ofForce(double force) const { return 80 * m_style.unit * force / m_typicalForce; }
    /// The newtons that get an arrow of the usual length.
    double typicalForce() const { return m_typicalForce; }

private:
    bool suitsNoBall() const;

    const Lab& m_lab;
    const Camera& m_camera;
    const PaintStyle& m_style;
    double m_seconds = 1;
    double m_metresPerMomentum = 1;
    double m_shortening = 1; ///< The factor on both.
    double m_typicalForce = 1;
};

} // namespace carom
