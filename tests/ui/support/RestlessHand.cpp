#include "tests/ui/support/RestlessHand.h"

#include "ui/widgets/NumberField.h"

namespace carom::test {

void RestlessHand::drag(QPoint from, const std::function<QPoint()>& next)
{
    const auto inWindow = [this](QPoint at) {
        return QPoint(std::clamp(at.x(), 1, window()->width() - 1), std::clamp(at.y(), 1, window()->height() - 1));
    };
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        QTest::mouseRelease(window(), Qt::LeftButton, {}, inWindow(from));
    }
    QTest::mousePress(window(), Qt::LeftButton, {}, inWindow(from));
    for (std::uint32_t moves = m_random.below(4); moves > 0; --moves) {
        from = next();
        QTest::mouseMove(window(), inWindow(from));
    }
    if (!oneIn(4)) {
        QTest::mouseRelease(window(), Qt::LeftButton, {}, inWindow(from));
    }
}

void RestlessHand::type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar sign : text) {
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, sign, {});
    }
}

void RestlessHand::press(QAbstractButton& button)
{
    auto* menu = button.inherits("QPushButton") ? static_cast<QPushButton&>(button).menu() : nullptr;
    if (const auto* tool = qobject_cast<QToolButton*>(&button)) {
        menu = tool->defaultAction() ? tool->defaultAction()->menu() : tool->menu();
    }
    if (!menu) {
        button.click();
    }
    while (menu) {
        emit menu->aboutToShow();
        QAction* action = menu->isEmpty() ? nullptr : anyOf(menu->actions());
        menu = action ? action->menu() : nullptr;
        if (action && !menu) {
            action->trigger();
        }
    }
}

/// A bare number, a value from a textbook whatever the field is for, or a number in one of the field's own units.
QString RestlessHand::anyValueFor(const QWidget& field)
{
    QString number = anyWord("0 0,5 0.2 2 3 30 −1 1e9 1e-7 1/3 x ");
    const auto* numberField = qobject_cast<const NumberField*>(&field);
    if (!numberField || oneIn(2)) {
        return number;
    }
    const std::vector<DisplayUnit> units = DisplayUnit::all(numberField->unit().dimension());
    return units.empty() || oneIn(2) ? anyOf(QStringList{"150 t", "72 km/h", "35 cm"})
                                     : number + ' ' + anyOf(units).symbol();
}

void RestlessHand::use(QWidget& control)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        press(*button);
    } else if (control.inherits("QLineEdit")) {
        const QPointer field(&control);
        type(control, anyValueFor(control));
        if (field && !oneIn(4)) {
            QTest::keyClick(field, control.window()->isModal() ? Qt::Key_Tab : Qt::Key_Return);
        }
    } else if (auto* text = qobject_cast<QPlainTextEdit*>(&control)) {
        text->setFocus();
        text->insertPlainText(anyWord("Why? {vx1'} {m9} { <b>动量 *Yes\nNo"));
    } else if (auto* box = qobject_cast<QComboBox*>(&control); box && box->count() > 0) {
        const auto place = static_cast<int>(m_random.below(box->count()));
        box->setCurrentIndex(place);
        emit box->activated(place);
    } else if (auto* tabs = qobject_cast<QTabBar*>(&control)) {
        QTest::mouseClick(tabs, Qt::LeftButton, {}, anywhereIn(*tabs));
    } else if (const auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {anywhereIn(*view->viewport()).x(), 10});
    } else if (const QPointer slider(qobject_cast<QSlider*>(&control)); slider && !slider->visibleRegion().isEmpty()) {
        const auto along = [&] { return slider ? m_desk.placeOf(slider).topLeft() + anywhereIn(*slider) : QPoint(); };
        drag(along(), along);
    }
}

void RestlessHand::useAnyIn(const QWidget& holder, const QString& ids)
{
    QList<QWidget*> controls = holder.findChildren<QWidget*>(QRegularExpression(ids));
    controls.removeIf([&](const QWidget* widget) {
        const auto isA = [widget](const char* kind) { return widget->inherits(kind); };
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != holder.window() ||
               widget->parent()->inherits("QDialogButtonBox") || isA("QHeaderView") ||
               std::ranges::none_of(std::array{"QAbstractButton", "QLineEdit", "QPlainTextEdit", "QComboBox", "QTabBar",
                                               "QAbstractItemView", "QSlider"},
                                    isA);
    });
    if (!controls.isEmpty()) {
        use(*anyOf(controls));
    }
}

void RestlessHand::fillIn(QDialog& dialog, int controls)
{
    const QPointer open(&dialog);
    for (; controls > 0 && open && open->isVisible(); --controls) {
        useAnyIn(dialog);
    }
    for (bool accepts = !oneIn(6); open && open->isVisible(); accepts = false) {
        accepts ? open->accept() : open->reject();
    }
}

} // namespace carom::test
