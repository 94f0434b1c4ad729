#pragma once

#include "core/scene/Random.h"
#include "tests/ui/support/Desk.h"

namespace carom::test {

/// Works any control of the window at random. A button that it presses may stay down.
class RestlessHand {
protected:
    RestlessHand(Desk& desk, int seed) : m_desk(desk), m_lab(desk.lab()), m_random(seed) {}

    bool oneIn(std::uint32_t count) { return m_random.below(count) == 0; }
    template <typename List>
    auto anyOf(const List& list)
    {
        return list.at(m_random.below(static_cast<std::uint32_t>(list.size())));
    }
    QString anyWord(const char* words) { return anyOf(QString(words).split(' ')); }
    QPoint anywhereIn(const QWidget& widget)
    {
        return QPointF(m_random.between(1, widget.width() - 1), m_random.between(1, widget.height() - 1)).toPoint();
    }
    QWindow* window() { return m_desk.window().windowHandle(); }
    void trigger(const QString& id) { m_desk.find<QAction>(id)->trigger(); }
    /// At 1e9 m/s a seek lasts until it is stopped.
    void settle()
    {
        for (int round = 0; round < 3; ++round) {
            m_lab.seeker().stop();
            QCoreApplication::processEvents();
        }
    }

    void drag(QPoint from, const std::function<QPoint()>& next);
    void type(QWidget& field, const QString& text);
    void press(QAbstractButton& button);
    void use(QWidget& control);
    /// `ids` is a pattern for the controls' names.
    void useAnyIn(const QWidget& holder, const QString& ids = {});
    void fillIn(QDialog& dialog, int controls);

    Desk& m_desk;
    Lab& m_lab;
    Random m_random;

private:
    QString anyValueFor(const QWidget& field);
};

} // namespace carom::test
