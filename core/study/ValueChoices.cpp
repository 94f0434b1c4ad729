#include "core/study/ValueChoices.h"

#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ValueWording {
    QStringView name;   ///< With # for the number of a ball or a part.
    QStringView symbol; ///< Likewise.
    const char* words;  ///< With %1 for "ball 2", or for the number of a part.
    const char* wordsOnTrack = nullptr;
};

constexpr auto valueWordings = std::to_array<ValueWording>({
    {u"m#", u"m#", QT_TRANSLATE_NOOP("Values", "Mass of %1")},
    {u"r#", u"r#", QT_TRANSLATE_NOOP("Values", "Radius of %1"), QT_TRANSLATE_NOOP("Values", "Half the length of %1")},
    {u"x#", u"x#", QT_TRANSLATE_NOOP("Values", "Position x of %1"), QT_TRANSLATE_NOOP("Values", "Position of %1")},
    {u"y#", u"y#", QT_TRANSLATE_NOOP("Values", "Position y of %1")},
    {u"vx#", u"v#x", QT_TRANSLATE_NOOP("Values", "Velocity x of %1"), QT_TRANSLATE_NOOP("Values", "Velocity of %1")},
    {u"vy#", u"v#y", QT_TRANSLATE_NOOP("Values", "Velocity y of %1")},
    {u"v#", u"v#", QT_TRANSLATE_NOOP("Values", "Speed of %1")},
    {u"angle#", u"α#", QT_TRANSLATE_NOOP("Values", "Direction of %1")},
    {u"turn#", u"δ#", QT_TRANSLATE_NOOP("Values", "Deflection of %1")},
    {u"px#", u"p#x", QT_TRANSLATE_NOOP("Values", "Momentum x of %1"), QT_TRANSLATE_NOOP("Values", "Momentum of %1")},
    {u"py#", u"p#y", QT_TRANSLATE_NOOP("Values", "Momentum y of %1")},
    {u"p#", u"p#", QT_TRANSLATE_NOOP("Values", "Size of the momentum of %1")},
    {u"E#", u"E#", QT_TRANSLATE_NOOP("Values", "Kinetic energy of %1")},
    {u"Fx#", u"F#x", QT_TRANSLATE_NOOP("Values", "Force x on %1"), QT_TRANSLATE_NOOP("Values", "Force on %1")},
    {u"Fy#", u"F#y", QT_TRANSLATE_NOOP("Values", "Force y on %1")},
    {u"F#", u"F#", QT_TRANSLATE_NOOP("Values", "Size of the force on %1")},
    {u"spring#", u"W#", QT_TRANSLATE_NOOP("Values", "Energy of spring %1")},
    {u"h#", u"h#", QT_TRANSLATE_NOOP("Values", "Height of %1")},
    {u"swing#", u"φ#", QT_TRANSLATE_NOOP("Values", "Swing angle of %1")},
    {u"thread#", u"L#", QT_TRANSLATE_NOOP("Values", "Thread length of %1")},
    {u"slide#", u"s#", QT_TRANSLATE_NOOP("Values", "Distance slid by %1")},
    {u"hmax#", u"h#,ₘₐₓ", QT_TRANSLATE_NOOP("Values", "Height reached by %1")},
    {u"swingmax#", u"φ#,ₘₐₓ", QT_TRANSLATE_NOOP("Values", "Greatest swing angle of %1")},
    {u"length#", u"ℓ#", QT_TRANSLATE_NOOP("Values", "Length of section %1")},
    {u"slope#", u"α#", QT_TRANSLATE_NOOP("Values", "Slope of section %1")},
    {u"rise#", u"Δh#", QT_TRANSLATE_NOOP("Values", "Rise of section %1")},
    {u"friction#", u"μ#", QT_TRANSLATE_NOOP("Values", "Coefficient of friction of section %1")},
    {u"bumper#", u"e#", QT_TRANSLATE_NOOP("Values", "Elasticity of bumper %1")},
    {u"push#", u"Fₚ#", QT_TRANSLATE_NOOP("Values", "Force of push %1")},
    {u"pushTime#", u"Δt#", QT_TRANSLATE_NOOP("Values", "Duration of push %1")},
    {u"g", u"g", QT_TRANSLATE_NOOP("Values", "Gravity")},
    {u"Epot", u"ΔEₚ", QT_TRANSLATE_NOOP("Values", "Potential energy gained")},
    {u"heat", u"Qₕ", QT_TRANSLATE_NOOP("Values", "Heat of friction")},
    {u"work", u"W", QT_TRANSLATE_NOOP("Values", "Work done by pushes")},
    {u"outside", u"Δpₑₓₜ", QT_TRANSLATE_NOOP("Values", "Momentum from outside")},
    {u"e", u"e", QT_TRANSLATE_NOOP("Values", "Elasticity between balls"),
     QT_TRANSLATE_NOOP("Values", "Elasticity between carts")},
    {u"stick", u"stick", QT_TRANSLATE_NOOP("Values", "Sticking together")},
    {u"eWall", u"eW", QT_TRANSLATE_NOOP("Values", "Elasticity at walls")},
    {u"k", u"k", QT_TRANSLATE_NOOP("Values", "Spring constant")},
    {u"rate", u"f", QT_TRANSLATE_NOOP("Values", "Frame rate")},
    {u"N", u"N", QT_TRANSLATE_NOOP("Values", "Number of balls")},
    {u"theta", u"θ", QT_TRANSLATE_NOOP("Values", "Angle between balls 1 and 2")},
    {u"px", u"px", QT_TRANSLATE_NOOP("Values", "Total momentum x"), QT_TRANSLATE_NOOP("Values", "Total momentum")},
    {u"py", u"py", QT_TRANSLATE_NOOP("Values", "Total momentum y")},
    {u"p", u"p", QT_TRANSLATE_NOOP("Values", "Size of the total momentum")},
    {u"E", u"E", QT_TRANSLATE_NOOP("Values", "Total kinetic energy")},
    {u"Q", u"Q", QT_TRANSLATE_NOOP("Values", "Converted energy")},
    {u"t", u"t", QT_TRANSLATE_NOOP("Values", "Time")},
    {u"Eel", u"Eₑₗ", QT_TRANSLATE_NOOP("Values", "Elastic energy")},
    {u"contactTime", u"Δt", QT_TRANSLATE_NOOP("Values", "Contact time")},
    {u"impulse", u"J", QT_TRANSLATE_NOOP("Values", "Impulse")},
    {u"meanForce", u"⟨F⟩", QT_TRANSLATE_NOOP("Values", "Mean force")},
    {u"peakForce", u"Fₘₐₓ", QT_TRANSLATE_NOOP("Values", "Peak force")},
    {u"compression", u"sₘₐₓ", QT_TRANSLATE_NOOP("Values", "Greatest compression")},
    {u"peakEnergy", u"Eₑₗ,ₘₐₓ", QT_TRANSLATE_NOOP("Values", "Greatest elastic energy")},
});

const ValueWording* wordingOf(const ValueName& name)
{
    const QString key = name.value->name.toString() + (name.value->owner == NamedValue::Owner::Scene ? "" : "#");
    const auto* found = std::ranges::find(valueWordings, QStringView(key), &ValueWording::name);
    return found == valueWordings.end() ? nullptr : found;
}

/// Most words differ between track and plane; a few go by the bodies' shape, or by what they bounce off.
const char* sourceOfWords(const ValueWording& wording, const ValueName& name, const Scene& scene)
{
    if (wording.name == u"eWall" && isUpright(scene)) {
        return QT_TRANSLATE_NOOP("Values", "Elasticity at the floor");
    }
    const bool isOfCart = wording.name == u"r#" ? lookOf(scene, static_cast<BallIndex>(name.index)) != Look::Ball
                                                : (wording.name == u"e" ? hasCarts(scene) : scene.track);
    return isOfCart && wording.wordsOnTrack ? wording.wordsOnTrack : wording.words;
}

/// `names` are apart by spaces, with # for the number.
void addNames(std::vector<ValueName>& list, const QString& names, std::size_t index = 0)
{
    for (QString& text : names.split(' ', Qt::SkipEmptyParts)) {
        if (const auto name = ValueName::parse(text.replace('#', QString::number(index + 1)))) {
            list.push_back(*name);
        }
    }
}

/// For each of the first few parts of one kind.
void addPartNames(std::vector<ValueName>& list, const QString& names, std::size_t parts)
{
    for (std::size_t part = 0; part < std::min(parts, mostBallsToChooseFrom); ++part) {
        addNames(list, names, part);
    }
}

} // namespace

std::vector<ValueName> startValuesOf(const Scene& scene, const std::vector<BallIndex>& balls)
{
    std::vector<ValueName> list;
    for (const BallIndex ball : balls) {
        addNames(list, scene.balls[ball].fixed ? "" : (scene.track ? "m# vx#" : "m# vx# vy# v# angle#"), ball);
        addNames(list, scene.track ? "x# r#" : "x# y# r#", ball);
        addNames(list, scene.balls[ball].thread ? "h# swing# thread#" : (hasSlopes(scene) ? "h#" : ""), ball);
    }
    addNames(list, scene.stick ? "" : "e");
    addNames(list, scene.arena.hasWalls() ? "eWall" : "");
    addNames(list, scene.stiffness != rigid ? "k" : "");
    for (std::size_t spring = 0; spring < std::min(scene.springs.size(), balls.size()); ++spring) {
        addNames(list, "spring#", spring);
    }
    addPartNames(list, "length# slope# rise# friction#", scene.sections.size());
    addPartNames(list, "bumper#", scene.bumpers.size());
    addPartNames(list, "push# pushTime#", scene.pushes.size());
    addNames(list, hasSlopes(scene) || hasFriction(scene) || hasThreads(scene) ? "g" : "");
    return list;
}

std::vector<ValueName> outcomesOf(const Scene& scene, const std::vector<BallIndex>& balls)
{
    std::vector<ValueName> list;
    for (const BallIndex ball : balls) {
        if (!scene.balls[ball].fixed) {
            addNames(list, scene.track ? "vx#' px#' E#'" : "v#' angle#' turn#' vx#' vy#' p#' E#'", ball);
            addNames(list,
                     scene.balls[ball].thread ? "hmax#' swingmax#' h#' swing#'"
                                              : (hasSlopes(scene) ? "hmax#' h#'" : ""),
                     ball);
            addNames(list, !scene.balls[ball].thread && hasOutsideForces(scene) ? "slide#'" : "", ball);
        }
    }
    addNames(list, !scene.track && scene.ballCount() >= 2 ? "theta'" : "");
    addNames(list, scene.track ? "px' E' Q' t'" : "px' py' p' E' Q' t'");
    addNames(list, hasSlopes(scene) || hasThreads(scene) ? "Epot'" : "");
    addNames(list, hasFriction(scene) ? "heat'" : "");
    addNames(list, scene.pushes.empty() ? "" : "work'");
    addNames(list, hasOutsideForces(scene) ? "outside'" : "");
    addNames(list, scene.isSoft() ? "contactTime' impulse' meanForce' peakForce' compression' peakEnergy' Eel'" : "");
    for (const BallIndex ball : scene.isSoft() ? balls : std::vector<BallIndex>()) {
        addNames(list, scene.track ? "Fx#'" : "F#'", ball);
    }
    return list;
}

QString symbolOf(const ValueName& name, bool onTrack)
{
    const ValueWording* wording = wordingOf(name);
    if (!wording) {
        return name.text();
    }
    QString lowered = QString::number(name.index + 1);
    for (QChar& digit : lowered) {
        digit = QChar(u'₀' + digit.digitValue());
    }
    QString symbol = wording->symbol == u"J" ? impulseSymbol() : wording->symbol.toString().replace('#', lowered);
    symbol.chop(onTrack && symbol.endsWith('x') ? 1 : 0);
    return symbol + (name.atEnd && name.value->course == NamedValue::Course::Changing ? "′" : "");
}

QString wordsFor(const ValueName& name, const Scene& scene)
{
    const ValueWording* wording = wordingOf(name);
    if (!wording) {
        return name.text();
    }
    QString words = QCoreApplication::translate("Values", sourceOfWords(*wording, name, scene));
    words.replace("%1", name.value->owner == NamedValue::Owner::Ball
                            ? ballInSentence(scene, static_cast<BallIndex>(name.index))
                            : QString::number(name.index + 1));
    return name.atEnd && name.value->course == NamedValue::Course::Changing
               ? QCoreApplication::translate("Values", "%1 afterwards").arg(words)
               : words;
}

QString headingFor(const ValueName& name, bool onTrack)
{
    // Books have no common symbol for converted energy.
    const QString symbol = name.value->name == u"Q" ? wordsFor(name, Scene()) : symbolOf(name, onTrack);
    return name.value->unit.isEmpty() ? symbol : axisTitle(symbol, name.value->unit);
}

QString equationFor(const ValueName& name, double value, bool onTrack)
{
    return symbolOf(name, onTrack) + "\u00a0=\u00a0" +
           withUnit(name.atEnd ? formatNumber(value) : formatGiven(value), name.value->unit);
}

} // namespace carom
