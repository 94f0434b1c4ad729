#pragma once

#include "core/io/BuiltInLessons.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "ui/charts/ChartPages.h"
#include "ui/drawing/Theme.h"

#include <QtWidgets>

namespace carom::test {

/// One page of charts without the window, so that a test can choose its size and its font.
class ChartStand {
public:
    ChartStand(Scene scene, Page shown, Language language = Language::English) : m_translation(language)
    {
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            scene.balls[ball].color = paletteColor(ball);
        }
        m_lab.open(scene);
        m_page = makeChartPage(m_lab, shown);
        m_page->setParent(&m_screen);
        m_screen.resize(1920, 900);
        m_page->setPalette(lightPalette());
        m_page->setFont(baseFont());
        m_page->setFixedSize(1366, 240);
        m_screen.show();
        seek(0);
    }

    Lab& lab() { return m_lab; }
    QWidget& page() { return *m_page; }

    void seek(double time)
    {
        m_lab.seeker().seek(time);
        settle();
    }

    void resize(QSize size, int fontPixels)
    {
        QFont font = baseFont();
        font.setPixelSize(fontPixels);
        m_page->setFont(font);
        m_page->setFixedSize(size);
        settle();
    }

    template <typename Chart>
    QList<Chart*> visible()
    {
        QList<Chart*> charts = m_page->findChildren<Chart*>();
        charts.removeIf([](const Chart* chart) { return !chart->isVisible(); });
        return charts;
    }

    /// Presses the switch's "x" or "y".
    void showComponent(const QString& axis)
    {
        const QList<QAbstractButton*> buttons = visible<QAbstractButton>();
        const auto found = std::ranges::find(buttons, axis, &QAbstractButton::text);
        QTest::mouseClick(found != buttons.end() ? *found : throw std::invalid_argument("there is no switch"),
                          Qt::LeftButton);
        settle();
    }

    /// Throws if none is to be seen.
    template <typename Chart, typename Quantity>
    Chart& chartOf(Quantity quantity)
    {
        const QList<Chart*> charts = visible<Chart>();
        const auto found = std::ranges::find(charts, quantity, &Chart::quantity);
        return found != charts.end() ? **found : throw std::invalid_argument("that chart is not shown");
    }

private:
    void settle()
    {
        for (int round = 0; round < 2 || m_lab.playback().isSeeking(); ++round) {
            QCoreApplication::processEvents();
        }
    }

    Translation m_translation;
    Lab m_lab;
    QWidget m_screen;
    QWidget* m_page;
};

/// A cart meets one at rest at t = 1 s. The track is 12 m long, and the one at rest is at 5.5 m.
inline Scene cartHitsCart(double mass, double speed, double otherMass, double restitution = 1)
{
    Scene scene = SceneBuilder::open(12, 4)
                      .ball({5 - speed, 2}, {speed, 0}, mass)
                      .ball({5.5, 2}, {}, otherMass)
                      .restitution(restitution);
    scene.track = true;
    return scene;
}

/// 6 J push 1 kg and 3 kg apart, which then have −3 and 1 m/s.
inline Scene springBetweenCarts(double releaseTime)
{
    Scene scene = SceneBuilder::open().ball({3.5, 2}).ball({4, 2}, {}, 3).spring({0, 1, 6, releaseTime});
    scene.track = true;
    return scene;
}

/// 150 t at 72 km/h meet 150 t at rest at t = 1 s, and are coupled.
inline Scene wagons(DisplayUnits units = {}, double stiffness = rigid)
{
    Scene scene = SceneBuilder::open(120, 20).cart(20, 20, 150'000, 5).cart(50, 0, 150'000, 5).restitution(0);
    scene.stiffness = stiffness;
    scene.units = std::move(units);
    return scene;
}

/// Scenes that are hard to label, by name.
inline std::vector<std::pair<QString, Scene>> scenesToLabel()
{
    Scene crowded = springBetweenCarts(1);
    crowded.arena.boundary = Boundary::Walls;
    crowded.restitution = crowded.wallRestitution = 0.6;
    crowded.balls.push_back({{1, 2}, {}, 2});
    Scene six = fiveBallScene();
    six.balls.push_back({{0.3, 0.3}, {0.7, 0.2}});
    return {{"oblique", obliqueScene()},
            {"inelastic", cartHitsCart(2, 1.5, 1, 0.3)},
            {"recoil", builtInLesson("recoil").scene},
            {"crowded", crowded},
            {"heavy", cartHitsCart(1000, 1, 1)},
            {"wagons", wagons({{Dimension::Speed, "km/h"}})},
            {"wall", builtInLesson("wall").scene},
            {"cradle", builtInLesson("newtons-cradle").scene},
            {"six", six},
            {"gas", gasScene(100, 0.2, 1)}};
}

/// The page's size and its font's pixels: strips on a laptop and on projectors, then columns beside a box.
inline constexpr std::array standSizes{std::pair{QSize(1366, 240), 13}, std::pair{QSize(1024, 250), 17},
                                       std::pair{QSize(1024, 250), 24}, std::pair{QSize(1920, 340), 24},
                                       std::pair{QSize(430, 420), 13},  std::pair{QSize(560, 460), 24}};

/// Empty if all boxes lie inside the picture and clear of each other.
inline QString clashAmong(const std::vector<QRectF>& boxes, const QRectF& picture)
{
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        if (!picture.contains(boxes[k])) {
            return QStringLiteral("label %1 is clipped").arg(k);
        }
        for (std::size_t other = 0; other < k; ++other) {
            if (boxes[k].adjusted(0, 0.01, 0, -0.01).intersects(boxes[other])) {
                return QStringLiteral("labels %1 and %2 overlap").arg(other).arg(k);
            }
        }
    }
    return {};
}

} // namespace carom::test
