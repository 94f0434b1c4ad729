<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AnyFile</name>
    <message>
        <source>This is not a Carom scene, a recording or a table of balls. A recording needs headings such as t, x1, x2 above its numbers, and a table of balls x, y, vx, vy, mass, radius.</source>
        <translation>Das ist weder eine Carom-Szene noch eine Messreihe oder eine Tabelle mit Kugeln. Eine Messreihe braucht über den Zahlen Überschriften wie t, x1, x2, eine Tabelle mit Kugeln x, y, vx, vy, Masse, Radius.</translation>
    </message>
</context>
<context>
    <name>Arena</name>
    <message>
        <source>centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>One image every %1</source>
        <translation>Bildabstand: %1</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>drag to predict</source>
        <translation>zum Vorhersagen ziehen</translation>
    </message>
    <message>
        <source>No preview for more than %1 balls</source>
        <translation>Keine Vorschau bei mehr als %1 Kugeln</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>in Ruhe</translation>
    </message>
    <message>
        <source>spring: %1</source>
        <translation>Feder: %1</translation>
    </message>
    <message>
        <source>positive direction</source>
        <translation>positive Richtung</translation>
    </message>
    <message>
        <source>%1 the first time, %2 in all</source>
        <translation>%1 beim ersten Mal, %2 insgesamt</translation>
    </message>
    <message>
        <source>All at rest</source>
        <translation>Alle in Ruhe</translation>
    </message>
    <message>
        <source>%1 at rest</source>
        <translation>%1 in Ruhe</translation>
    </message>
    <message>
        <source>in the hand</source>
        <translation>in der Hand</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>others</source>
        <translation>übrige</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>together</source>
        <translation>zusammen</translation>
    </message>
</context>
<context>
    <name>BuiltInLessons</name>
    <message>
        <source>There is no such lesson. “carom lessons” lists them.</source>
        <translation>Diese Lektion gibt es nicht. „carom lessons“ listet alle auf.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Zwei Kugeln</translation>
    </message>
    <message>
        <source>Chaos in a box</source>
        <translation>Chaos im Kasten</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>the force on a ball</comment>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>area since %1</source>
        <translation>Fläche seit %1</translation>
    </message>
    <message>
        <source>centre of mass</source>
        <comment>of a chart</comment>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>The component along %1</source>
        <translation>Die Komponente in %1-Richtung</translation>
    </message>
    <message>
        <source>hand</source>
        <comment>at a mark in a chart</comment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>wall hits</source>
        <translation>Wandstöße</translation>
    </message>
    <message>
        <source>added later</source>
        <comment>a ball</comment>
        <translation>später hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <comment>a ball</comment>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1 carts</source>
        <translation>%1 Wagen</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation>%1 Kugeln</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a group of balls, and its value</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>%1 north of east</source>
        <translation>%1 nördlich von Ost</translation>
    </message>
    <message>
        <source>%1 north of west</source>
        <translation>%1 nördlich von West</translation>
    </message>
    <message>
        <source>%1 south of west</source>
        <translation>%1 südlich von West</translation>
    </message>
    <message>
        <source>%1 south of east</source>
        <translation>%1 südlich von Ost</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1</translation>
    </message>
</context>
<context>
    <name>CsvReader</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A cell that needs a number is empty.</source>
        <translation>Eine Zelle, die eine Zahl braucht, ist leer.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>In “%1”, the mark may be a decimal mark or group thousands. Add a 0 at the end for the first, or take the mark out for the second.</source>
        <translation>In „%1“ kann das Zeichen Dezimal- oder Tausendertrenner sein. Im ersten Fall bitte eine 0 anhängen, im zweiten das Zeichen entfernen.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” was not saved. Your work is still open.</source>
        <translation>„%1“ wurde nicht gespeichert. Die Szene bleibt geöffnet.</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>„%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>GivenValues</name>
    <message>
        <source>Ratios such as 2:1</source>
        <translation>Verhältnisse wie 2:1</translation>
    </message>
    <message>
        <source>All masses</source>
        <translation>Alle Massen</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Alle Geschwindigkeiten</translation>
    </message>
</context>
<context>
    <name>HandMoves</name>
    <message>
        <source>By hand: %1 added</source>
        <translation>Von Hand: %1 hinzugefügt</translation>
    </message>
    <message>
        <source>By hand: %1 removed</source>
        <translation>Von Hand: %1 entfernt</translation>
    </message>
    <message>
        <source>By hand: the set-up</source>
        <translation>Von Hand: Aufbau</translation>
    </message>
    <message>
        <source>By hand: %1</source>
        <translation>Von Hand: %1</translation>
    </message>
</context>
<context>
    <name>Impact</name>
    <message>
        <source>Collision %1 at t = %2</source>
        <translation>Stoß %1 bei t = %2</translation>
    </message>
    <message>
        <source>%1 in a corner</source>
        <translation>%1 in einer Ecke</translation>
    </message>
    <message>
        <source>%1 stick together</source>
        <translation>%1 haften aneinander</translation>
    </message>
    <message>
        <source>%1, pushed apart by a spring</source>
        <translation>%1, von einer Feder auseinandergedrückt</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>The answer to question %1 will be lost.</source>
        <translation>Die Antwort auf Frage %1 geht verloren.</translation>
    </message>
    <message>
        <source>The answers to questions %1 will be lost.</source>
        <translation>Die Antworten auf die Fragen %1 gehen verloren.</translation>
    </message>
    <message>
        <source>The hands counted for question %1 will be lost.</source>
        <translation>Die Abstimmung zu Frage %1 geht verloren.</translation>
    </message>
    <message>
        <source>The hands counted for questions %1 will be lost.</source>
        <translation>Die Abstimmungen zu den Fragen %1 gehen verloren.</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>Type a number.</source>
        <translation>Bitte eine Zahl eingeben.</translation>
    </message>
    <message>
        <source>That is not a number. Try 0.5, 1/3 or 1e-3.</source>
        <translation>Das ist keine Zahl. Möglich sind etwa 0,5 oder 1/3 oder 1e-3.</translation>
    </message>
    <message>
        <source>Use one decimal mark, and no marks between thousands.</source>
        <translation>Bitte nur ein Komma und keine Tausenderpunkte verwenden.</translation>
    </message>
    <message>
        <source>A fraction cannot have 0 below the line.</source>
        <translation>Der Nenner eines Bruchs darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>That number is too large or too small.</source>
        <translation>Diese Zahl ist zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>That unit is not known. Try 200 g, 32 cm/s or 15 ms.</source>
        <translation>Diese Einheit ist unbekannt. Möglich sind zum Beispiel 200 g, 32 cm/s oder 15 ms.</translation>
    </message>
    <message>
        <source>That unit is of the wrong kind for this value.</source>
        <translation>Diese Einheit passt nicht zu dieser Größe.</translation>
    </message>
    <message>
        <source>It has no unit.</source>
        <translation>Sie hat keine Einheit.</translation>
    </message>
    <message>
        <source>It is measured in %1.</source>
        <translation>Sie wird in %1 gemessen.</translation>
    </message>
    <message>
        <source>It is unclear whether the power of ten belongs below the line. Use brackets, or write 2e3.</source>
        <translation>Es ist unklar, ob die Zehnerpotenz in den Nenner gehört. Bitte Klammern setzen oder 2e3 schreiben.</translation>
    </message>
    <message>
        <source>That unit is unclear, because capitals matter: m is milli and M is mega, n is nano and N is newton.</source>
        <translation>Diese Einheit ist unklar, denn die Großschreibung zählt: m heißt Milli und M Mega, n heißt Nano und N Newton.</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Eindeutig ist %2 oder %3.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>“%1” is the value at the start, which is always 0. For that at the end, write “%1&apos;”.</source>
        <translation>„%1“ ist der Wert am Anfang, und der ist immer 0. Der Wert am Ende heißt „%1&apos;“.</translation>
    </message>
</context>
<context>
    <name>ParticleReader</name>
    <message>
        <source>A particle needs nine numbers: x y vx vy radius mass red green blue.</source>
        <translation>Ein Teilchen braucht neun Zahlen: x y vx vy Radius Masse Rot Grün Blau.</translation>
    </message>
    <message>
        <source>The file announces %1 particles, but has %2.</source>
        <translation>Die Datei kündigt %1 Teilchen an, enthält aber %2.</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>(%1, %2)</source>
        <comment>a vector&apos;s components</comment>
        <translation>(%1 | %2)</translation>
    </message>
    <message>
        <source>k</source>
        <comment>subscript of kinetic energy</comment>
        <translation>kin</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a symbol and its unit</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>J</source>
        <comment>symbol of the impulse</comment>
        <translation>J</translation>
    </message>
</context>
<context>
    <name>RecordingReader</name>
    <message>
        <source>The table runs from left to right, so its columns count as lines. %1</source>
        <translation>Die Tabelle läuft von links nach rechts, daher zählen ihre Spalten als Zeilen. %1</translation>
    </message>
</context>
<context>
    <name>SceneReader</name>
    <message>
        <source>Unknown keys were ignored: %1</source>
        <translation>Unbekannte Schlüssel wurden ignoriert: %1</translation>
    </message>
</context>
<context>
    <name>ShuffleAction</name>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Begin anew with other masses, places and velocities</source>
        <translation>Mit anderen Massen, Orten und Geschwindigkeiten neu beginnen</translation>
    </message>
</context>
<context>
    <name>SizeCheck</name>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>Die Klammern sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>A task can have at most %1 values.</source>
        <translation>Eine Aufgabe kann höchstens %1 Werte haben.</translation>
    </message>
</context>
<context>
    <name>TaskFormat</name>
    <message>
        <source>A task can have %1 cells of up to %2 characters.</source>
        <translation>Eine Aufgabe kann %1 Felder mit je bis zu %2 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>To drag or place balls, leave the centre-of-mass frame.</source>
        <translation>Zum Ziehen oder Setzen von Kugeln bitte das Schwerpunktsystem verlassen.</translation>
    </message>
</context>
<context>
    <name>Values</name>
    <message>
        <source>Energy of spring %1</source>
        <translation>Energie von Feder %1</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Schrittrate</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>Anzahl der Kugeln</translation>
    </message>
    <message>
        <source>Angle between balls 1 and 2</source>
        <translation>Winkel zwischen Kugel 1 und 2</translation>
    </message>
    <message>
        <source>Total momentum x</source>
        <translation>Gesamtimpuls x</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Total momentum y</source>
        <translation>Gesamtimpuls y</translation>
    </message>
    <message>
        <source>Size of the total momentum</source>
        <translation>Betrag des Gesamtimpulses</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>Gesamte kinetische Energie</translation>
    </message>
    <message>
        <source>Converted energy</source>
        <translation>Umgewandelte Energie</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 afterwards</source>
        <translation>%1 danach</translation>
    </message>
    <message>
        <source>Elasticity between balls</source>
        <translation>Stoßzahl zwischen Kugeln</translation>
    </message>
    <message>
        <source>Elasticity between carts</source>
        <translation>Stoßzahl zwischen Wagen</translation>
    </message>
    <message>
        <source>Elasticity at walls</source>
        <translation>Stoßzahl an den Wänden</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>Mittlere Kraft</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>Größte Kraft</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <translation>Größte Stauchung</translation>
    </message>
    <message>
        <source>Greatest elastic energy</source>
        <translation>Größte Spannenergie</translation>
    </message>
    <message>
        <source>Length of section %1</source>
        <translation>Länge von Abschnitt %1</translation>
    </message>
    <message>
        <source>Slope of section %1</source>
        <translation>Neigung von Abschnitt %1</translation>
    </message>
    <message>
        <source>Rise of section %1</source>
        <translation>Höhenunterschied von Abschnitt %1</translation>
    </message>
    <message>
        <source>Coefficient of friction of section %1</source>
        <translation>Reibungszahl von Abschnitt %1</translation>
    </message>
    <message>
        <source>Elasticity of bumper %1</source>
        <translation>Stoßzahl von Puffer %1</translation>
    </message>
    <message>
        <source>Force of push %1</source>
        <translation>Schubkraft %1</translation>
    </message>
    <message>
        <source>Duration of push %1</source>
        <translation>Dauer von Schubkraft %1</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Potential energy gained</source>
        <translation>Zunahme der Höhenenergie</translation>
    </message>
    <message>
        <source>Heat of friction</source>
        <translation>Reibungswärme</translation>
    </message>
    <message>
        <source>Work done by pushes</source>
        <translation>Arbeit der Schubkräfte</translation>
    </message>
    <message>
        <source>Momentum from outside</source>
        <translation>Impuls von außen</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Aneinander haften</translation>
    </message>
    <message>
        <source>Mass of %1</source>
        <translation>Masse von %1</translation>
    </message>
    <message>
        <source>Radius of %1</source>
        <translation>Radius von %1</translation>
    </message>
    <message>
        <source>Half the length of %1</source>
        <translation>Halbe Länge von %1</translation>
    </message>
    <message>
        <source>Position x of %1</source>
        <translation>Ort x von %1</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>Ort von %1</translation>
    </message>
    <message>
        <source>Position y of %1</source>
        <translation>Ort y von %1</translation>
    </message>
    <message>
        <source>Velocity x of %1</source>
        <translation>Geschwindigkeit x von %1</translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation>Geschwindigkeit von %1</translation>
    </message>
    <message>
        <source>Velocity y of %1</source>
        <translation>Geschwindigkeit y von %1</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>Geschwindigkeitsbetrag von %1</translation>
    </message>
    <message>
        <source>Direction of %1</source>
        <translation>Richtung von %1</translation>
    </message>
    <message>
        <source>Deflection of %1</source>
        <translation>Ablenkwinkel von %1</translation>
    </message>
    <message>
        <source>Momentum x of %1</source>
        <translation>Impuls x von %1</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>Impuls von %1</translation>
    </message>
    <message>
        <source>Momentum y of %1</source>
        <translation>Impuls y von %1</translation>
    </message>
    <message>
        <source>Size of the momentum of %1</source>
        <translation>Impulsbetrag von %1</translation>
    </message>
    <message>
        <source>Kinetic energy of %1</source>
        <translation>Kinetische Energie von %1</translation>
    </message>
    <message>
        <source>Force x on %1</source>
        <translation>Kraft x auf %1</translation>
    </message>
    <message>
        <source>Force on %1</source>
        <translation>Kraft auf %1</translation>
    </message>
    <message>
        <source>Force y on %1</source>
        <translation>Kraft y auf %1</translation>
    </message>
    <message>
        <source>Size of the force on %1</source>
        <translation>Betrag der Kraft auf %1</translation>
    </message>
    <message>
        <source>Height of %1</source>
        <translation>Höhe von %1</translation>
    </message>
    <message>
        <source>Swing angle of %1</source>
        <translation>Auslenkwinkel von %1</translation>
    </message>
    <message>
        <source>Thread length of %1</source>
        <translation>Fadenlänge von %1</translation>
    </message>
    <message>
        <source>Distance slid by %1</source>
        <translation>Gleitweg von %1</translation>
    </message>
    <message>
        <source>Height reached by %1</source>
        <translation>Erreichte Höhe von %1</translation>
    </message>
    <message>
        <source>Greatest swing angle of %1</source>
        <translation>Größter Auslenkwinkel von %1</translation>
    </message>
    <message>
        <source>Elasticity at the floor</source>
        <translation>Stoßzahl am Boden</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>Rest position of %1</source>
        <translation>Ruhelage von %1</translation>
    </message>
    <message>
        <source>Time of release of spring %1</source>
        <translation>Auslösezeitpunkt von Feder %1</translation>
    </message>
    <message>
        <source>Height of section %1</source>
        <translation>Höhe von Abschnitt %1</translation>
    </message>
    <message>
        <source>Spring constant of bumper %1</source>
        <translation>Federkonstante von Puffer %1</translation>
    </message>
    <message>
        <source>Cart of push %1</source>
        <translation>Wagen von Schubkraft %1</translation>
    </message>
    <message>
        <source>Start of push %1</source>
        <translation>Beginn von Schubkraft %1</translation>
    </message>
    <message>
        <source>Width of the arena</source>
        <translation>Breite des Aufbaus</translation>
    </message>
    <message>
        <source>Length of the track</source>
        <translation>Länge der Fahrbahn</translation>
    </message>
    <message>
        <source>Height of the arena</source>
        <translation>Höhe des Aufbaus</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Anzahl der Stöße</translation>
    </message>
    <message>
        <source>Number of those that move</source>
        <translation>Anzahl der bewegten Körper</translation>
    </message>
    <message>
        <source>Momentum x given to the walls</source>
        <translation>An die Wände abgegebener Impuls x</translation>
    </message>
    <message>
        <source>Momentum given to the walls</source>
        <translation>An die Wände abgegebener Impuls</translation>
    </message>
    <message>
        <source>Momentum y given to the walls</source>
        <translation>An die Wände abgegebener Impuls y</translation>
    </message>
    <message>
        <source>Mean speed of balls of kind %1</source>
        <translation>Mittlerer Geschwindigkeitsbetrag der Sorte %1</translation>
    </message>
    <message>
        <source>Mean kinetic energy of balls of kind %1</source>
        <translation>Mittlere kinetische Energie der Sorte %1</translation>
    </message>
    <message>
        <source>Mass of balls of kind %1</source>
        <translation>Masse der Kugeln der Sorte %1</translation>
    </message>
    <message>
        <source>Share of kind %1 in the right half</source>
        <translation>Anteil der Sorte %1 in der rechten Hälfte</translation>
    </message>
    <message>
        <source>Range of the flight of %1</source>
        <translation>Wurfweite von %1</translation>
    </message>
    <message>
        <source>Distance of %1 from the centre of the ring</source>
        <translation>Abstand von %1 zur Mitte des Rings</translation>
    </message>
    <message>
        <source>Coefficient of friction of the table</source>
        <translation>Reibungszahl des Tisches</translation>
    </message>
    <message>
        <source>Centre of the ring: x</source>
        <translation>Mitte des Rings: x</translation>
    </message>
    <message>
        <source>Centre of the ring: y</source>
        <translation>Mitte des Rings: y</translation>
    </message>
    <message>
        <source>Radius of the ring</source>
        <translation>Radius des Rings</translation>
    </message>
    <message>
        <source>Momentum x from outside</source>
        <translation>Impuls x von außen</translation>
    </message>
    <message>
        <source>Momentum y from outside</source>
        <translation>Impuls y von außen</translation>
    </message>
    <message>
        <source>First end of wall %1: x</source>
        <translation>Anfang von Wand %1: x</translation>
    </message>
    <message>
        <source>First end of wall %1: y</source>
        <translation>Anfang von Wand %1: y</translation>
    </message>
    <message>
        <source>Second end of wall %1: x</source>
        <translation>Ende von Wand %1: x</translation>
    </message>
    <message>
        <source>Second end of wall %1: y</source>
        <translation>Ende von Wand %1: y</translation>
    </message>
    <message>
        <source>Angle of wall %1</source>
        <translation>Winkel von Wand %1</translation>
    </message>
    <message>
        <source>Length of wall %1</source>
        <translation>Länge von Wand %1</translation>
    </message>
    <message>
        <source>Elasticity of wall %1</source>
        <translation>Stoßzahl an Wand %1</translation>
    </message>
</context>
<context>
    <name>WorksheetVariants</name>
    <message>
        <source>Too few round values lead to the same kind of outcome, so some versions share an answer. Questions concerned: %1.</source>
        <translation>Zu wenige runde Werte führen zum gleichen Verlauf, daher haben manche Varianten dasselbe Ergebnis. Betroffene Fragen: %1.</translation>
    </message>
    <message>
        <source>The versions differ in %1.</source>
        <translation>Die Varianten unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>All other values stay.</source>
        <translation>Alle anderen Werte bleiben.</translation>
    </message>
    <message>
        <source>The same in all: %1, and every other value.</source>
        <translation>In allen gleich: %1 sowie jeder andere Wert.</translation>
    </message>
    <message>
        <source>Not changed, since the outcome or a ratio to another value rests on it: %1.</source>
        <translation>Nicht verändert, weil der Ausgang oder ein Verhältnis zu einem anderen Wert davon abhängt: %1.</translation>
    </message>
    <message>
        <source>All versions have the same values.</source>
        <translation>Alle Varianten haben dieselben Werte.</translation>
    </message>
    <message>
        <source>A choice is right on your word, so only values that you tick can change.</source>
        <translation>Eine Antwort ist fest als richtig gesetzt, daher ändern sich nur angekreuzte Werte.</translation>
    </message>
    <message>
        <source>Only values that a question inserts as quantities, or that you tick, can change.</source>
        <translation>Es ändern sich nur Werte, die in einer Frage als Größe eingefügt oder angekreuzt sind.</translation>
    </message>
    <message>
        <source>Only ticked values change, since these typed numbers would not follow: %1. Make them quantities in the lesson editor.</source>
        <translation>Nur angekreuzte Werte ändern sich, weil diese getippten Zahlen nicht mitgehen würden: %1. Im Lektionseditor lassen sie sich durch Größen ersetzen.</translation>
    </message>
</context>
<context>
    <name>carom::AimTool</name>
    <message>
        <source>Change velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
</context>
<context>
    <name>carom::AnswerSpread</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Anfangs</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>Am Ende</translation>
    </message>
</context>
<context>
    <name>carom::ArenaTools</name>
    <message>
        <source>Move ball</source>
        <translation>Kugel verschieben</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
</context>
<context>
    <name>carom::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>Aufbau</translation>
    </message>
</context>
<context>
    <name>carom::BallNames</name>
    <message>
        <source>Ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>Cart %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>cart %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Balls %1</source>
        <translation>Kugeln %1</translation>
    </message>
    <message>
        <source>Carts %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Bodies %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a ball and its name</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Klotz %1</translation>
    </message>
    <message>
        <source>Bullet %1</source>
        <translation>Geschoss %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Klotz %1</translation>
    </message>
    <message>
        <source>bullet %1</source>
        <translation>Geschoss %1</translation>
    </message>
</context>
<context>
    <name>carom::BallTable</name>
    <message>
        <source>Change mass</source>
        <translation>Masse ändern</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Geschwindigkeit in x-Richtung</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Geschwindigkeit in y-Richtung</translation>
    </message>
</context>
<context>
    <name>carom::BarChart</name>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>%1, or %2 % of all</source>
        <translation>%1 (%2 % der Summe)</translation>
    </message>
</context>
<context>
    <name>carom::Barrier</name>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>einer Wand</translation>
    </message>
    <message>
        <source>%1 at a wall</source>
        <translation>%1 an einer Wand</translation>
    </message>
    <message>
        <source>%1, with a wall</source>
        <translation>%1, mit einer Wand</translation>
    </message>
    <message>
        <source>The wall is outside the system, so the momentum is not conserved.</source>
        <translation>Die Wand gehört nicht zum System, daher bleibt der Impuls nicht erhalten.</translation>
    </message>
    <message>
        <source>The momentum that the wall takes:</source>
        <translation>Der Impuls, den die Wand aufnimmt:</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>dem Boden</translation>
    </message>
    <message>
        <source>%1 at the floor</source>
        <translation>%1 am Boden</translation>
    </message>
    <message>
        <source>%1, with the floor</source>
        <translation>%1, mit dem Boden</translation>
    </message>
    <message>
        <source>The floor is outside the system, so the momentum is not conserved.</source>
        <translation>Der Boden gehört nicht zum System, daher bleibt der Impuls nicht erhalten.</translation>
    </message>
    <message>
        <source>The momentum that the floor takes:</source>
        <translation>Der Impuls, den der Boden aufnimmt:</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>the ceiling</source>
        <translation>der Decke</translation>
    </message>
    <message>
        <source>%1 at the ceiling</source>
        <translation>%1 an der Decke</translation>
    </message>
    <message>
        <source>%1, with the ceiling</source>
        <translation>%1, mit der Decke</translation>
    </message>
    <message>
        <source>The ceiling is outside the system, so the momentum is not conserved.</source>
        <translation>Die Decke gehört nicht zum System, daher bleibt der Impuls nicht erhalten.</translation>
    </message>
    <message>
        <source>The momentum that the ceiling takes:</source>
        <translation>Der Impuls, den die Decke aufnimmt:</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterModel</name>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>kinetische Energie</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>Impuls</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterPage</name>
    <message>
        <source>%1 turned into internal energy</source>
        <translation>%1 in innere Energie umgewandelt</translation>
    </message>
    <message>
        <source>%1 released by the spring</source>
        <translation>%1 aus der Feder</translation>
    </message>
    <message>
        <source>endless bounces, taken to their limit</source>
        <translation>endlos viele Stöße, als Grenzwert berechnet</translation>
    </message>
    <message>
        <source>in the centre-of-mass frame</source>
        <translation>im Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>other forces acted too</source>
        <translation>es wirkten weitere Kräfte</translation>
    </message>
    <message>
        <source>%1 leaves with %2 at %3</source>
        <translation>%1 läuft mit %2 unter %3 weiter</translation>
    </message>
    <message>
        <source>Together they move with %1 at %2</source>
        <translation>Gemeinsam laufen sie mit %1 unter %2 weiter</translation>
    </message>
    <message>
        <source>they also spin, since the hit was off centre</source>
        <translation>sie drehen sich außerdem, weil der Stoß nicht zentral war</translation>
    </message>
    <message>
        <source>the weight acted too</source>
        <translation>auch die Gewichtskraft wirkte</translation>
    </message>
    <message>
        <source>The contact is not over. Go on to the parting to fill this table.</source>
        <translation>Der Stoß dauert noch an. Die Tabelle füllt sich bei der Trennung.</translation>
    </message>
    <message>
        <source>Nothing collides here. “Show the working” has the numbers.</source>
        <translation>Hier gibt es keinen Stoß. Die Zahlen stehen unter „Rechenweg zeigen“.</translation>
    </message>
    <message>
        <source>Go to the next collision to fill this table.</source>
        <translation>Diese Tabelle füllt sich beim nächsten Stoß.</translation>
    </message>
    <message>
        <source>%1 kept its energy</source>
        <translation>%1 behält die Energie</translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation>%1 verliert %2</translation>
    </message>
    <message>
        <source>%1 gained %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>All collisions</source>
        <translation>Alle Stöße</translation>
    </message>
    <message>
        <source>The last collision was before a change by hand. Go back to it, or on to the next.</source>
        <translation>Der letzte Stoß war vor einem Eingriff von Hand. Gehe zu ihm zurück oder zum nächsten.</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterTable</name>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
</context>
<context>
    <name>carom::ChoiceButton</name>
    <message>
        <source>Hands: %1, before: %2</source>
        <translation>Meldungen: %1, vorher: %2</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
</context>
<context>
    <name>carom::ChoiceGrid</name>
    <message>
        <source>Ask again</source>
        <translation>Noch einmal fragen</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>Meldungen für %1</translation>
    </message>
    <message>
        <source>One hand less</source>
        <translation>Eine Meldung weniger</translation>
    </message>
    <message>
        <source>One hand more</source>
        <translation>Eine Meldung mehr</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
    <message>
        <source>Discuss, then count again.</source>
        <translation>Erst diskutieren, dann neu zählen.</translation>
    </message>
    <message>
        <source>Tap an answer for each hand, or type the number.</source>
        <translation>Je Meldung die Antwort antippen oder die Anzahl eingeben.</translation>
    </message>
    <message>
        <source>%1. Grey is the count before.</source>
        <translation>%1. Grau: die vorige Runde.</translation>
    </message>
</context>
<context>
    <name>carom::ChoicesBox</name>
    <message>
        <source>An answer to pick</source>
        <translation>Eine Antwort zur Auswahl</translation>
    </message>
    <message>
        <source>For the teacher: what to say to it</source>
        <translation>Für die Lehrkraft: was man darauf erwidert</translation>
    </message>
    <message>
        <source>Right or wrong</source>
        <translation>Richtig oder falsch</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>right if…</source>
        <translation>richtig, wenn …</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Keeps its place</source>
        <translation>Bleibt am Platz</translation>
    </message>
    <message>
        <source>When a worksheet shuffles the choices. For one such as “None of these”.</source>
        <translation>Wenn ein Arbeitsblatt die Antworten mischt. Etwa für „Keine davon“.</translation>
    </message>
</context>
<context>
    <name>carom::ClassFiles</name>
    <message>
        <source>Its name does not end in .carom or .json.</source>
        <translation>Der Name endet nicht auf .carom oder .json.</translation>
    </message>
    <message>
        <source>It holds no file whose name ends in .carom or .json.</source>
        <translation>Darin ist keine Datei, deren Name auf .carom oder .json endet.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner lässt sich nicht lesen.</translation>
    </message>
</context>
<context>
    <name>carom::ClassResults</name>
    <message>
        <source>Other answers</source>
        <translation>Andere Antworten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
</context>
<context>
    <name>carom::ClassResultsDialog</name>
    <message>
        <source>The class&apos;s results</source>
        <translation>Ergebnisse der Klasse</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Ausgelassene Dateien</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>Tabelle speichern …</translation>
    </message>
    <message>
        <source>Open the students&apos; files</source>
        <translation>Dateien der Klasse öffnen</translation>
    </message>
    <message>
        <source>Carom files</source>
        <translation>Carom-Dateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Marking the answers…</source>
        <translation>Die Antworten werden ausgewertet …</translation>
    </message>
    <message>
        <source>Students: %1</source>
        <translation>Abgaben: %1</translation>
    </message>
    <message>
        <source>None of these files has a student&apos;s answers.</source>
        <translation>Keine dieser Dateien enthält Antworten.</translation>
    </message>
    <message>
        <source>“%1” was left out: %2</source>
        <translation>„%1“ wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>Files left out: %1</source>
        <translation>Ausgelassene Dateien: %1</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Spread of answers</source>
        <translation>Verteilung der Antworten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Right at first</source>
        <translation>Anfangs richtig</translation>
    </message>
    <message>
        <source>Right in the end</source>
        <translation>Am Ende richtig</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The first prediction, and after → the later answer. * The student had changed the values, and is marked for those.</source>
        <translation>Die erste Vorhersage, nach → die spätere Antwort. * Die Werte waren verändert; bewertet wurde mit diesen.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Verändert</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Double-click a row to see that student’s trials.</source>
        <translation>Ein Doppelklick auf eine Zeile zeigt die Versuche.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>„%1“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Choose the folder with the students&apos; files</source>
        <translation>Ordner mit den Abgaben wählen</translation>
    </message>
    <message>
        <source>Measured collisions</source>
        <translation>Gemessene Stöße</translation>
    </message>
</context>
<context>
    <name>carom::ClockActions</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Nächster Stoß</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Voriger Stoß</translation>
    </message>
    <message>
        <source>Pause at each collision</source>
        <translation>Bei jedem Stoß anhalten</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
</context>
<context>
    <name>carom::CollisionList</name>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>No collision so far.</source>
        <translation>Bisher gab es keinen Stoß.</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Beteiligte</translation>
    </message>
    <message>
        <source>Velocities after</source>
        <translation>Geschwindigkeiten danach</translation>
    </message>
</context>
<context>
    <name>carom::ColumnsForm</name>
    <message>
        <source>Frames per second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Pixel pro Meter</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Mass of body %1</source>
        <translation>Masse von Körper %1</translation>
    </message>
    <message>
        <source>Column for x of body %1</source>
        <translation>Spalte für x von Körper %1</translation>
    </message>
    <message>
        <source>Column for y of body %1</source>
        <translation>Spalte für y von Körper %1</translation>
    </message>
    <message>
        <source>Unit of the positions of body %1</source>
        <translation>Einheit der Orte von Körper %1</translation>
    </message>
    <message>
        <source>Column for the time</source>
        <translation>Spalte für die Zeit</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Unit of the time</source>
        <translation>Einheit der Zeit</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>Einheit ändern</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>Type the masses. The file does not have them.</source>
        <translation>Bitte die Massen eingeben. Die Datei enthält sie nicht.</translation>
    </message>
    <message>
        <source>By the file’s numbers, a body travels about %1.</source>
        <translation>Nach den Zahlen der Datei legt ein Körper etwa %1 zurück.</translation>
    </message>
</context>
<context>
    <name>carom::CommandLine</name>
    <message>
        <source>--language must be en, de or zh_CN.</source>
        <translation>--language muss en, de oder zh_CN sein.</translation>
    </message>
    <message>
        <source>--%1 does not belong to this command.</source>
        <translation>--%1 gehört nicht zu diesem Befehl.</translation>
    </message>
    <message>
        <source>“carom --help” shows how to call it.</source>
        <translation>„carom --help“ zeigt den richtigen Aufruf.</translation>
    </message>
    <message>
        <source>The run stopped at %1 s. %2</source>
        <translation>Die Simulation wurde bei %1 s angehalten. %2</translation>
    </message>
    <message>
        <source>This command takes no file.</source>
        <translation>Dieser Befehl erwartet keine Datei.</translation>
    </message>
    <message>
        <source>Give either one file or --lesson.</source>
        <translation>Bitte entweder eine Datei oder --lesson angeben.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. “carom lessons” lists them.</source>
        <translation>Die Lektion „%1“ gibt es nicht. „carom lessons“ listet alle auf.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>--%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3.</source>
        <translation>--%1 braucht eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Prints the scene as it is after T seconds, with a report.</source>
        <translation>Gibt die Szene nach T Sekunden mit einem Bericht aus.</translation>
    </message>
    <message>
        <source>Lists the lessons.</source>
        <translation>Listet die Lektionen auf.</translation>
    </message>
    <message>
        <source>Carom, a collision lab.</source>
        <translation>Carom, ein Labor für Stoßversuche.</translation>
    </message>
    <message>
        <source>SCENE is a file, or --lesson ID. Every command takes --language en|de|zh_CN.</source>
        <translation>SCENE ist eine Datei oder --lesson ID. Jeder Befehl akzeptiert --language en|de|zh_CN.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.</source>
        <translation>Exit-Status: 0 fertig, 1 Datei oder Szene fehlerhaft, 2 Aufruf fehlerhaft, 3 Simulation vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Prints a scene with a gas that covers the share P of its arena.</source>
        <translation>Gibt eine Szene mit einem Gas aus, das den Anteil P des Aufbaus bedeckt.</translation>
    </message>
    <message>
        <source>Draws the arena and the charts at time T.</source>
        <translation>Zeichnet Aufbau und Diagramme zur Zeit T.</translation>
    </message>
    <message>
        <source>--output must end in .png, .svg or .pdf.</source>
        <translation>--output muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number, without marks between thousands.</source>
        <translation>--%1 braucht eine ganze Zahl ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>--%1 is empty, so it names no file to write.</source>
        <translation>--%1 ist leer und nennt daher keine Datei zum Schreiben.</translation>
    </message>
    <message>
        <source>The scene and each output need a file of their own.</source>
        <translation>Die Szene und jede Ausgabe brauchen je eine eigene Datei.</translation>
    </message>
    <message>
        <source>--method takes only these values: %1.</source>
        <translation>--method erlaubt nur diese Werte: %1.</translation>
    </message>
    <message>
        <source>Varies a start value, such as m2, and prints outcomes, such as vx2&apos;, as CSV.</source>
        <translation>Variiert einen Anfangswert wie m2 und gibt Ergebnisse wie vx2&apos; als CSV aus.</translation>
    </message>
    <message>
        <source>Finds the start values that give an outcome, and prints that scene.</source>
        <translation>Sucht die Anfangswerte, die zu einem Ergebnis führen, und gibt diese Szene aus.</translation>
    </message>
    <message>
        <source>Give either --collision or --until.</source>
        <translation>Bitte entweder --collision oder --until angeben.</translation>
    </message>
    <message>
        <source>“%1” is no start value of this scene. Try m1, r1, x1, y1, vx1, vy1, e, eWall or spring1.</source>
        <translation>„%1“ ist kein Anfangswert dieser Szene. Möglich sind etwa m1, r1, x1, y1, vx1, vy1, e, eWall oder spring1.</translation>
    </message>
    <message>
        <source>The formula “%1” is faulty, or has a name that this scene lacks.</source>
        <translation>Die Formel „%1“ ist fehlerhaft oder enthält einen Namen, den es in dieser Szene nicht gibt.</translation>
    </message>
    <message>
        <source>Give one to three different values with --for, and as many facts with --given.</source>
        <translation>Bitte mit --for ein bis drei verschiedene Werte angeben und mit --given ebenso viele Bedingungen.</translation>
    </message>
    <message>
        <source>--given needs a formula and its value, as in vx2&apos;=1.5.</source>
        <translation>--given braucht eine Formel und ihren Wert, etwa vx2&apos;=1.5.</translation>
    </message>
    <message>
        <source>Many other values fit too.</source>
        <translation>Viele andere Werte passen ebenfalls.</translation>
    </message>
    <message>
        <source>Another solution: %1</source>
        <translation>Eine weitere Lösung: %1</translation>
    </message>
    <message>
        <source>Give at least one file.</source>
        <translation>Bitte mindestens eine Datei angeben.</translation>
    </message>
    <message>
        <source>Writes a worksheet; if wanted with worked solutions, a table of all answers, and a teacher&apos;s page.</source>
        <translation>Schreibt ein Arbeitsblatt, auf Wunsch mit Lösungswegen, einer Tabelle aller Ergebnisse und einer Seite für die Lehrkraft.</translation>
    </message>
    <message>
        <source>Marks the students&apos; files, and prints one row for each as CSV.</source>
        <translation>Wertet die Dateien der Klasse aus und gibt für jede eine Zeile als CSV aus.</translation>
    </message>
    <message>
        <source>The window also takes Qt’s own options, such as -platform, -style and -session.</source>
        <translation>Das Fenster nimmt auch die Optionen von Qt an, etwa -platform, -style und -session.</translation>
    </message>
    <message>
        <source>There is no display that the window can use; commands such as “carom run” need none.</source>
        <translation>Es gibt keine Anzeige, die das Fenster nutzen kann; Befehle wie „carom run“ brauchen keine.</translation>
    </message>
    <message>
        <source>There is no display that the window can use; Wayland needs a running compositor and Qt’s plugin, which Debian calls qt6-wayland.</source>
        <translation>Es gibt keine Anzeige, die das Fenster nutzen kann; Wayland braucht einen laufenden Compositor und das Plugin von Qt, das bei Debian qt6-wayland heißt.</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>--vary ticks one of: %1.</source>
        <translation>--vary kreuzt einen dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>Versions cannot change “%1”.</source>
        <translation>Varianten können „%1“ nicht ändern.</translation>
    </message>
    <message>
        <source>Works out what a task seeks from what it gives.</source>
        <translation>Berechnet aus dem Gegebenen einer Aufgabe das Gesuchte.</translation>
    </message>
    <message>
        <source>--given needs a name and its value, as in m1=2kg.</source>
        <translation>--given braucht einen Namen und seinen Wert, etwa m1=2kg.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist zweimal gegeben.</translation>
    </message>
    <message>
        <source>“%1” is no value of such a task. Try m1, vx1, vx1&apos;, e, stick=1, impulse&apos; or Q&apos;.</source>
        <translation>„%1“ ist keine Größe einer solchen Aufgabe. Möglich sind etwa m1, vx1, vx1&apos;, e, stick=1, impulse&apos; oder Q&apos;.</translation>
    </message>
    <message>
        <source>The givens are too few for a scene.</source>
        <translation>Für eine Szene ist zu wenig gegeben.</translation>
    </message>
    <message>
        <source>The search was a quick one; --longer goes on.</source>
        <translation>Das war eine kurze Suche; --longer sucht weiter.</translation>
    </message>
    <message>
        <source>This is a measurement and no scene. “carom measure” analyses it.</source>
        <translation>Das ist eine Messung und keine Szene. „carom measure“ wertet sie aus.</translation>
    </message>
    <message>
        <source>Finds the collisions in measured positions, and prints them as JSON.</source>
        <translation>Findet die Stöße in gemessenen Orten und gibt sie als JSON aus.</translation>
    </message>
    <message>
        <source>--mass needs a mass above zero, such as 0.25 or 250g, once for each body.</source>
        <translation>--mass braucht eine Masse über null, etwa 0.25 oder 250g, einmal für jeden Körper.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2.</source>
        <translation>--%1 muss eines hiervon sein: %2.</translation>
    </message>
    <message>
        <source>The file has its own mass for body %1, which is used.</source>
        <translation>Die Datei nennt für Körper %1 eine eigene Masse. Diese wird verwendet.</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>Die Angabe erfolgt mit %1.</translation>
    </message>
    <message>
        <source>Columns can be chosen in the window.</source>
        <translation>Die Spalten lassen sich im Fenster wählen.</translation>
    </message>
    <message>
        <source>This file holds no positions over time.</source>
        <translation>Diese Datei enthält keine Orte über der Zeit.</translation>
    </message>
</context>
<context>
    <name>carom::ComparisonLayer</name>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>Pair tests: %1</source>
        <translation>Paartests: %1</translation>
    </message>
    <message>
        <source>There is no exact run: balls overlap at the start.</source>
        <translation>Keine exakte Lösung: Kugeln überlappen sich am Anfang.</translation>
    </message>
    <message>
        <source>Largest position error: %1</source>
        <translation>Größter Ortsfehler: %1</translation>
    </message>
    <message>
        <source>Outlines: the exact run</source>
        <translation>Umrisse: exakte Lösung</translation>
    </message>
</context>
<context>
    <name>carom::ConditionBox</name>
    <message>
        <source>A formula…</source>
        <translation>Eine Formel …</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>≈ allows 1 % either way.</source>
        <translation>≈ erlaubt 1 % Abweichung.</translation>
    </message>
    <message>
        <source>A value, or another quantity</source>
        <translation>Ein Wert oder eine andere Größe</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
</context>
<context>
    <name>carom::Construction</name>
    <message>
        <source>tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>line of centres</source>
        <translation>Stoßnormale</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translation>gewinnt %1</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
</context>
<context>
    <name>carom::ConstructionBar</name>
    <message>
        <source>The wall pushes only at right angles to itself.</source>
        <translation>Die Kraft der Wand wirkt nur senkrecht zu ihr.</translation>
    </message>
    <message>
        <source>Balls push each other only along the line of centres.</source>
        <translation>Die Kräfte der Kugeln wirken nur entlang der Stoßnormalen.</translation>
    </message>
    <message>
        <source>Each velocity splits into a normal part (n) and a tangential part (t).</source>
        <translation>Jede Geschwindigkeit hat eine Normal- (n) und eine Tangentialkomponente (t).</translation>
    </message>
    <message>
        <source>The velocities before the collision.</source>
        <translation>Die Geschwindigkeiten vor dem Stoß.</translation>
    </message>
    <message>
        <source>At each contact, the changes of momentum are equal and opposite.</source>
        <translation>Die Impulsänderungen sind je Berührung gleich groß und entgegengesetzt.</translation>
    </message>
    <message>
        <source>Only the normal parts change. The tangential parts stay as they were.</source>
        <translation>Nur die Normalkomponenten ändern sich, die tangentialen bleiben.</translation>
    </message>
    <message>
        <source>The angle between the outgoing paths is %1.</source>
        <translation>Die Bahnen nach dem Stoß bilden einen Winkel von %1.</translation>
    </message>
    <message>
        <source>Previous step of the construction</source>
        <translation>Voriger Schritt der Konstruktion</translation>
    </message>
    <message>
        <source>Next step of the construction</source>
        <translation>Nächster Schritt der Konstruktion</translation>
    </message>
    <message>
        <source>The velocities after the collision.</source>
        <translation>Die Geschwindigkeiten nach dem Stoß.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Explain this collision step by step</source>
        <translation>Diesen Stoß Schritt für Schritt erklären</translation>
    </message>
</context>
<context>
    <name>carom::ContactText</name>
    <message>
        <source>Deepest point: the closing speed is zero, and %1 are stored as elastic energy.</source>
        <translation>Größte Stauchung: Die Annäherung ist gestoppt, und %1 sind als Spannenergie gespeichert.</translation>
    </message>
    <message>
        <source>First touch: two equal and opposite forces begin to grow.</source>
        <translation>Erste Berührung: Kraft und Gegenkraft beginnen zu wachsen.</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>Mittlere Kraft</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>Größte Kraft</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <translation>Größte Stauchung</translation>
    </message>
    <message>
        <source>The impulse J equals the change of momentum, and gives the mean force:</source>
        <translation>Der Kraftstoß J ist gleich der Impulsänderung und ergibt die mittlere Kraft:</translation>
    </message>
    <message>
        <source>Other forces acted during this contact, so it alone does not give the velocities. Its impulse J, the area under F(t), gives the mean force:</source>
        <translation>Während dieses Stoßes wirkten weitere Kräfte; er allein ergibt also nicht die Geschwindigkeiten. Sein Kraftstoß J, die Fläche unter F(t), ergibt die mittlere Kraft:</translation>
    </message>
    <message>
        <source>%1 comes to rest at x = %2.</source>
        <translation>%1 kommt bei x = %2 zur Ruhe.</translation>
    </message>
    <message>
        <source>%1 turns round at a height of %2, with the thread at %3.</source>
        <translation>%1 kehrt in einer Höhe von %2 um, der Faden ist um %3 ausgelenkt.</translation>
    </message>
    <message>
        <source>%1 turns round at a height of %2.</source>
        <translation>%1 kehrt in einer Höhe von %2 um.</translation>
    </message>
    <message>
        <source>%1 turns round at x = %2.</source>
        <translation>%1 kehrt bei x = %2 um.</translation>
    </message>
    <message>
        <source>%1 comes to rest at x = %2, after sliding %3.</source>
        <translation>%1 kommt nach %3 Gleitweg bei x = %2 zur Ruhe.</translation>
    </message>
    <message>
        <source>Parting: the contact lasted %1, and its impulse was %2. The mean force was %3.</source>
        <translation>Trennung: Der Stoß dauerte %1, der Kraftstoß betrug %2, die mittlere Kraft %3.</translation>
    </message>
    <message>
        <source>The force ends at the deepest point, after %1. Its impulse was %2. The mean force was %3.</source>
        <translation>Die Kraft endet bei der größten Stauchung, nach %1. Der Kraftstoß betrug %2, die mittlere Kraft %3.</translation>
    </message>
    <message>
        <source>Deepest point: both move at %1, and %2 are stored in the spring.</source>
        <translation>Größte Stauchung: Beide bewegen sich mit %1, und in der Feder stecken %2.</translation>
    </message>
</context>
<context>
    <name>carom::EditActions</name>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Add ball</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate ball</source>
        <translation>Kugel duplizieren</translation>
    </message>
    <message>
        <source>Delete ball</source>
        <translation>Kugel löschen</translation>
    </message>
    <message>
        <source>Add random balls…</source>
        <translation>Zufällige Kugeln hinzufügen …</translation>
    </message>
    <message>
        <source>Fill with a gas…</source>
        <translation>Mit einem Gas füllen …</translation>
    </message>
    <message>
        <source>Start from this moment</source>
        <translation>Diesen Moment zum Anfang machen</translation>
    </message>
    <message>
        <source>Add cart</source>
        <translation>Wagen hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate cart</source>
        <translation>Wagen duplizieren</translation>
    </message>
    <message>
        <source>Delete cart</source>
        <translation>Wagen löschen</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>Switch to the track</source>
        <translation>Zur Fahrbahn wechseln</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Switch to the plane</source>
        <translation>Zur Ebene wechseln</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Add ball here</source>
        <translation>Kugel hier hinzufügen</translation>
    </message>
    <message>
        <source>Add cart here</source>
        <translation>Wagen hier hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate selection</source>
        <translation>Auswahl duplizieren</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>The track was made longer, to have room.</source>
        <translation>Die Fahrbahn wurde verlängert, damit Platz ist.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The balls on the clipboard cannot be read: %1</source>
        <translation>Die Kugeln in der Zwischenablage sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Change mass</source>
        <translation>Masse ändern</translation>
    </message>
    <message>
        <source>Double the mass</source>
        <translation>Masse verdoppeln</translation>
    </message>
    <message>
        <source>Halve the mass</source>
        <translation>Masse halbieren</translation>
    </message>
    <message>
        <source>Set at rest</source>
        <translation>In Ruhe versetzen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Make two balls meet</source>
        <translation>Zwei Kugeln aufeinander richten</translation>
    </message>
    <message>
        <source>Delete wall</source>
        <translation>Wand löschen</translation>
    </message>
    <message>
        <source>Add wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
</context>
<context>
    <name>carom::EditDialog</name>
    <message>
        <source>This must be more than 0.</source>
        <translation>Der Wert muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>A speed cannot be negative.</source>
        <translation>Ein Betrag kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>This must be more than 0 and at most %1.</source>
        <translation>Der Wert muss größer als 0 sein und darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>Fill with a gas</source>
        <translation>Mit einem Gas füllen</translation>
    </message>
    <message>
        <source>Number and packing</source>
        <translation>Anzahl und Flächenanteil</translation>
    </message>
    <message>
        <source>Number and radius</source>
        <translation>Anzahl und Radius</translation>
    </message>
    <message>
        <source>Packing and radius</source>
        <translation>Flächenanteil und Radius</translation>
    </message>
    <message>
        <source>As in equilibrium (Maxwell)</source>
        <translation>Wie im Gleichgewicht (Maxwell)</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>A second kind of ball</source>
        <translation>Eine zweite Kugelsorte</translation>
    </message>
    <message>
        <source>The kinds start side by side</source>
        <translation>Die Sorten starten nebeneinander</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Packing (area covered)</source>
        <translation>Bedeckter Flächenanteil</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Speed (root mean square)</source>
        <translation>Geschwindigkeit (quadratisches Mittel)</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Seed of the random numbers</source>
        <translation>Startwert der Zufallszahlen</translation>
    </message>
    <message>
        <source>Its share of the balls</source>
        <translation>Anteil der zweiten Sorte</translation>
    </message>
    <message>
        <source>Mass ratio, second to first</source>
        <translation>Massenverhältnis (2. zu 1. Sorte)</translation>
    </message>
    <message>
        <source>Radius ratio, second to first</source>
        <translation>Radienverhältnis (2. zu 1. Sorte)</translation>
    </message>
    <message>
        <source>Add random balls</source>
        <translation>Zufällige Kugeln hinzufügen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Betrag der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Least mass</source>
        <translation>Kleinste Masse</translation>
    </message>
    <message>
        <source>Greatest mass</source>
        <translation>Größte Masse</translation>
    </message>
</context>
<context>
    <name>carom::Editor</name>
    <message>
        <source>Resize arena</source>
        <translation>Größe des Aufbaus ändern</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Elasticity at walls</source>
        <translation>Stoßzahl an den Wänden</translation>
    </message>
    <message>
        <source>Change elasticity</source>
        <translation>Stoßzahl ändern</translation>
    </message>
    <message>
        <source>Elasticity at the floor</source>
        <translation>Stoßzahl am Boden</translation>
    </message>
    <message>
        <source>Elasticity at the wall</source>
        <translation>Stoßzahl an der Wand</translation>
    </message>
    <message>
        <source>Change boundary</source>
        <translation>Rand ändern</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Balls bounce off the edges.</source>
        <translation>Die Kugeln prallen an den Rändern ab.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an arena without walls</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Balls leave the arena.</source>
        <translation>Die Kugeln verlassen den Aufbau.</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message>
        <source>A ball that leaves on one side comes back on the other.</source>
        <translation>Eine Kugel, die auf einer Seite hinausläuft, kommt auf der anderen zurück.</translation>
    </message>
    <message>
        <source>Only one wall, on the right</source>
        <translation>Nur eine Wand, rechts</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>Verfahren ändern</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Schrittrate</translation>
    </message>
    <message>
        <source>Change frame rate</source>
        <translation>Schrittrate ändern</translation>
    </message>
    <message>
        <source>Compare with exact</source>
        <translation>Mit exakter Lösung vergleichen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Move ball</source>
        <translation>Kugel verschieben</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Betrag der Geschwindigkeit</translation>
    </message>
    <message>
        <source>A speed cannot be negative. To turn the ball round, change the angle.</source>
        <translation>Ein Betrag kann nicht negativ sein. Die Richtung ändert man mit dem Winkel.</translation>
    </message>
    <message>
        <source>Angle to the x axis</source>
        <translation>Winkel zur x-Achse</translation>
    </message>
    <message>
        <source>A ball at rest has no direction. Give it a speed first.</source>
        <translation>Eine ruhende Kugel hat keine Richtung. Bitte zuerst einen Betrag eingeben.</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Ort x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>Ort y</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>short, beside Angle</comment>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename ball</source>
        <translation>Kugel umbenennen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour and look</source>
        <translation>Farbe und Aussehen</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe …</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Change bumper</source>
        <translation>Puffer ändern</translation>
    </message>
    <message>
        <source>as all</source>
        <comment>a bumper</comment>
        <translation>wie alle</translation>
    </message>
    <message>
        <source>springy</source>
        <translation>federnd</translation>
    </message>
    <message>
        <source>lossy</source>
        <translation>gedämpft</translation>
    </message>
    <message>
        <source>sticking</source>
        <translation>kuppelnd</translation>
    </message>
    <message>
        <source>Bumper between %1</source>
        <translation>Puffer zwischen %1</translation>
    </message>
    <message>
        <source>Its elasticity</source>
        <translation>Seine Stoßzahl</translation>
    </message>
    <message>
        <source>Its spring constant</source>
        <translation>Seine Federkonstante</translation>
    </message>
    <message>
        <source>With the same spring constant, the contact now lasts %1.</source>
        <translation>Bei gleicher Federkonstante dauert der Stoß jetzt %1.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 beibehalten</translation>
    </message>
    <message>
        <source>Change contact</source>
        <translation>Kontakt ändern</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>A collision takes no time.</source>
        <translation>Ein Stoß hat keine Dauer.</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>A collision takes time, and shows its forces.</source>
        <translation>Ein Stoß dauert eine Weile und zeigt seine Kräfte.</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>Sie bleiben aneinander haften</translation>
    </message>
    <message>
        <source>Spring between two balls</source>
        <translation>Feder zwischen zwei Kugeln</translation>
    </message>
    <message>
        <source>Spring between carts %1</source>
        <translation>Feder zwischen den Wagen %1</translation>
    </message>
    <message>
        <source>Spring between balls %1</source>
        <translation>Feder zwischen den Kugeln %1</translation>
    </message>
    <message>
        <source>Spring between two carts</source>
        <translation>Feder zwischen zwei Wagen</translation>
    </message>
    <message>
        <source>Change spring</source>
        <translation>Feder ändern</translation>
    </message>
    <message>
        <source>Energy of the spring</source>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>Time of release</source>
        <translation>Auslösezeitpunkt</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Add section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Change section</source>
        <translation>Abschnitt ändern</translation>
    </message>
    <message>
        <source>Remove section</source>
        <translation>Abschnitt entfernen</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schubkräfte</translation>
    </message>
    <message>
        <source>Add push</source>
        <translation>Kraft hinzufügen</translation>
    </message>
    <message>
        <source>Change push</source>
        <translation>Kraft ändern</translation>
    </message>
    <message>
        <source>Remove push</source>
        <translation>Kraft entfernen</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a push</comment>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>You can also drag the rail up or down.</source>
        <translation>Die Schiene lässt sich auch nach oben oder unten ziehen.</translation>
    </message>
    <message>
        <source>Hang on a thread</source>
        <translation>An einen Faden hängen</translation>
    </message>
    <message>
        <source>Hang %1 on a thread</source>
        <translation>%1 an einen Faden hängen</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>Wagen verschieben</translation>
    </message>
    <message>
        <source>Starting height of %1</source>
        <translation>Starthöhe von %1</translation>
    </message>
    <message>
        <source>Length of the thread</source>
        <translation>Fadenlänge</translation>
    </message>
    <message>
        <source>Change thread</source>
        <translation>Faden ändern</translation>
    </message>
    <message>
        <source>Thread length of %1</source>
        <translation>Fadenlänge von %1</translation>
    </message>
    <message>
        <source>Pulled aside by</source>
        <translation>Ausgelenkt um</translation>
    </message>
    <message>
        <source>%1 pulled aside by</source>
        <translation>%1 ausgelenkt um</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Change gravity</source>
        <translation>Fallbeschleunigung ändern</translation>
    </message>
    <message>
        <source>Size follows mass</source>
        <translation>Größe folgt der Masse</translation>
    </message>
    <message>
        <source>A ball’s area is in proportion to its mass.</source>
        <translation>Die Fläche einer Kugel im Bild ist proportional zu ihrer Masse.</translation>
    </message>
    <message>
        <source>The coefficient of restitution, e: 0 is perfectly inelastic, and 1 is elastic.</source>
        <translation>Die Stoßzahl e: 0 ist vollkommen unelastisch, 1 ist elastisch.</translation>
    </message>
    <message>
        <source>Change the forces</source>
        <translation>Kräfte ändern</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>A table without friction, from above.</source>
        <translation>Ein Tisch ohne Reibung, von oben.</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>A table on which balls slow down and stop.</source>
        <translation>Ein Tisch, auf dem Kugeln langsamer werden und liegen bleiben.</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>Gravity pulls the balls down.</source>
        <translation>Die Schwerkraft zieht die Kugeln nach unten.</translation>
    </message>
    <message>
        <source>Coefficient of friction</source>
        <translation>Reibungszahl</translation>
    </message>
    <message>
        <source>Change friction</source>
        <translation>Reibung ändern</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
    <message>
        <source>Previous wall</source>
        <translation>Vorige Wand</translation>
    </message>
    <message>
        <source>Next wall</source>
        <translation>Nächste Wand</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Change wall</source>
        <translation>Wand ändern</translation>
    </message>
    <message>
        <source>From x, y</source>
        <translation>Von x, y</translation>
    </message>
    <message>
        <source>First end: x</source>
        <translation>Anfang: x</translation>
    </message>
    <message>
        <source>First end: y</source>
        <translation>Anfang: y</translation>
    </message>
    <message>
        <source>To x, y</source>
        <translation>Bis x, y</translation>
    </message>
    <message>
        <source>Second end: x</source>
        <translation>Ende: x</translation>
    </message>
    <message>
        <source>Second end: y</source>
        <translation>Ende: y</translation>
    </message>
    <message>
        <source>Length, angle</source>
        <translation>Länge, Winkel</translation>
    </message>
    <message>
        <source>Edit the walls</source>
        <translation>Wände bearbeiten</translation>
    </message>
    <message>
        <source>A ring to aim at</source>
        <translation>Ein Ring als Ziel</translation>
    </message>
    <message>
        <source>Its centre: x</source>
        <translation>Seine Mitte: x</translation>
    </message>
    <message>
        <source>Its centre: y</source>
        <translation>Seine Mitte: y</translation>
    </message>
    <message>
        <source>Its radius</source>
        <translation>Sein Radius</translation>
    </message>
    <message>
        <source>Change ring</source>
        <translation>Ring ändern</translation>
    </message>
</context>
<context>
    <name>carom::EditorHeading</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>A change acts at this instant, and the run goes on from there.</source>
        <translation>Eine Änderung wirkt in diesem Moment, und der Ablauf geht von dort weiter.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>A change is made to the start, and the run is computed anew.</source>
        <translation>Eine Änderung gilt für den Anfang, und der Ablauf wird neu berechnet.</translation>
    </message>
    <message>
        <source>Change the way of editing</source>
        <translation>Art der Bearbeitung wechseln</translation>
    </message>
</context>
<context>
    <name>carom::Evaluation</name>
    <message>
        <source>Run %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Light gates</source>
        <translation>Lichtschranken</translation>
    </message>
    <message>
        <source>collision at %1</source>
        <translation>Stoß bei %1</translation>
    </message>
</context>
<context>
    <name>carom::Experiment</name>
    <message>
        <source>The lesson will no longer have these questions as they were asked.</source>
        <translation>Die Lektion enthält diese Fragen danach nicht mehr so, wie sie gestellt wurden.</translation>
    </message>
    <message>
        <source>Start from this moment</source>
        <translation>Diesen Moment zum Anfang machen</translation>
    </message>
</context>
<context>
    <name>carom::ExportActions</name>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt …</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Every frame so far, as a table…</source>
        <translation>Alle bisherigen Zeitschritte als Tabelle …</translation>
    </message>
    <message>
        <source>Every collision so far, as a table…</source>
        <translation>Alle bisherigen Stöße als Tabelle …</translation>
    </message>
    <message>
        <source>The arena as a picture…</source>
        <translation>Den Aufbau als Bild …</translation>
    </message>
    <message>
        <source>The charts as a picture…</source>
        <translation>Die Diagramme als Bild …</translation>
    </message>
    <message>
        <source>The arena to the clipboard</source>
        <translation>Den Aufbau in die Zwischenablage</translation>
    </message>
    <message>
        <source>The charts to the clipboard</source>
        <translation>Die Diagramme in die Zwischenablage</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Save the table from 0 to %1</source>
        <translation>Tabelle von 0 bis %1 speichern</translation>
    </message>
    <message>
        <source>The class&apos;s results…</source>
        <translation>Abgaben der Klasse auswerten …</translation>
    </message>
    <message>
        <source>sheets: %1</source>
        <translation>Arbeitsblättern: %1</translation>
    </message>
    <message>
        <source>solutions: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>all answers: %1</source>
        <translation>allen Antworten: %1</translation>
    </message>
    <message>
        <source>notes for the teacher: %1</source>
        <translation>Hinweisen für die Lehrkraft: %1</translation>
    </message>
    <message>
        <source>“%1” was saved. Pages with %2.</source>
        <translation>„%1“ wurde gespeichert. Seiten mit %2.</translation>
    </message>
    <message>
        <source>Open it to print</source>
        <translation>Zum Drucken öffnen</translation>
    </message>
    <message>
        <source>Save the lab report</source>
        <translation>Protokoll speichern</translation>
    </message>
    <message>
        <source>Lab report…</source>
        <translation>Protokoll…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>All measured runs, as a table…</source>
        <translation>Alle gemessenen Versuche als Tabelle…</translation>
    </message>
</context>
<context>
    <name>carom::Exporter</name>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>That would be more than %1 rows. Choose a longer interval or a shorter time.</source>
        <translation>Das wären mehr als %1 Zeilen. Bitte einen größeren Zeitabstand oder eine kürzere Dauer wählen.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>First touch</source>
        <translation>Erste Berührung</translation>
    </message>
</context>
<context>
    <name>carom::FileMenu</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben …</translation>
    </message>
    <message>
        <source>&amp;New set-up…</source>
        <translation>&amp;Neuer Aufbau …</translation>
    </message>
    <message>
        <source>New set-up</source>
        <translation>Neuer Aufbau</translation>
    </message>
    <message>
        <source>Show the measurement again</source>
        <translation>Messung wieder zeigen</translation>
    </message>
    <message>
        <source>&amp;Measurement</source>
        <translation>&amp;Messung</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Messreihe öffnen…</translation>
    </message>
    <message>
        <source>Table for light gates</source>
        <translation>Tabelle für Lichtschranken</translation>
    </message>
</context>
<context>
    <name>carom::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>Das ist ein Ordner, eine Pipe oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file is write-protected.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The folder is write-protected.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>carom::Gallery</name>
    <message>
        <source>The remote’s arrows choose, and its start button opens.</source>
        <translation>Die Pfeile der Fernbedienung wählen, ihre Starttaste öffnet.</translation>
    </message>
</context>
<context>
    <name>carom::GalleryActions</name>
    <message>
        <source>Lessons…</source>
        <translation>Lektionen …</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Vorige Lektion</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>1. Momentum and its conservation</source>
        <translation>1. Impuls und Impulserhaltung</translation>
    </message>
    <message>
        <source>2. Sticking and recoil</source>
        <translation>2. Unelastischer Stoß und Rückstoß</translation>
    </message>
    <message>
        <source>3. Elastic and other collisions</source>
        <translation>3. Elastische und teilelastische Stöße</translation>
    </message>
    <message>
        <source>4. Force and time</source>
        <translation>4. Kraft und Kraftstoß</translation>
    </message>
    <message>
        <source>5. Several phases</source>
        <translation>5. Vorgänge in mehreren Phasen</translation>
    </message>
    <message>
        <source>6. In the plane</source>
        <translation>6. Stöße in der Ebene</translation>
    </message>
    <message>
        <source>7. Gases, chaos and computers</source>
        <translation>7. Gase, Chaos und Computer</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
</context>
<context>
    <name>carom::GasDiagram</name>
    <message>
        <source>Speed distribution</source>
        <translation>Geschwindigkeitsverteilung</translation>
    </message>
    <message>
        <source>Mean energy, %1</source>
        <translation>Mittlere Energie, %1</translation>
    </message>
    <message>
        <source>Mean energy of all</source>
        <translation>Mittlere Energie, alle</translation>
    </message>
    <message>
        <source>Ideal gas, NkT/A</source>
        <translation>Ideales Gas, NkT/A</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>A histogram needs many moving balls, of at most %1 kinds.</source>
        <translation>Ein Histogramm braucht viele bewegte Kugeln von höchstens %1 Sorten.</translation>
    </message>
    <message>
        <source>Mean pressure on the walls</source>
        <translation>Mittlerer Druck auf die Wände</translation>
    </message>
    <message>
        <source>Hard-disk theory</source>
        <translation>Theorie für diese Kugelgröße</translation>
    </message>
    <message>
        <source>%1 balls, %2 each</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>Maxwell</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>%1 carts, %2 each</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A histogram needs many moving carts, of at most %1 kinds.</source>
        <translation>Ein Histogramm braucht viele bewegte Wagen von höchstens %1 Sorten.</translation>
    </message>
    <message>
        <source>Started left, now right</source>
        <translation>Anfangs links, jetzt rechts</translation>
    </message>
    <message>
        <source>Started right, now right</source>
        <translation>Anfangs rechts, jetzt rechts</translation>
    </message>
</context>
<context>
    <name>carom::GateForm</name>
    <message>
        <source>Flag length</source>
        <translation>Fahnenlänge</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Versuch hinzufügen</translation>
    </message>
    <message>
        <source>What the gates show</source>
        <translation>Was die Lichtschranken anzeigen</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Times of a flag</source>
        <translation>Verdunklungszeiten</translation>
    </message>
    <message>
        <source>Edit the light gates</source>
        <translation>Lichtschranken bearbeiten</translation>
    </message>
    <message>
        <source>Type a minus for a cart that moves to the left, and 0 for one at rest.</source>
        <translation>Minus für einen Wagen, der nach links fährt, 0 für einen ruhenden.</translation>
    </message>
    <message>
        <source>Mass of body %1</source>
        <translation>Masse von Körper %1</translation>
    </message>
    <message>
        <source>Body %1 before</source>
        <translation>Körper %1 vorher</translation>
    </message>
    <message>
        <source>Body %1 after</source>
        <translation>Körper %1 nachher</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Type the flag length first, so that the values can be converted.</source>
        <translation>Bitte zuerst die Fahnenlänge eingeben, damit die Werte umgerechnet werden können.</translation>
    </message>
</context>
<context>
    <name>carom::Givens</name>
    <message>
        <source>The force would point the other way.</source>
        <translation>Die Kraft würde in die andere Richtung zeigen.</translation>
    </message>
    <message>
        <source>It must be greater than 0.</source>
        <translation>Der Wert muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>It is a size, so it cannot be negative.</source>
        <translation>Das ist ein Betrag; er kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>It must lie between 0° and 180°.</source>
        <translation>Der Wert muss zwischen 0° und 180° liegen.</translation>
    </message>
    <message>
        <source>Type a number, or a multiple of a letter such as 3m or 2u/3.</source>
        <translation>Bitte eine Zahl eingeben oder ein Vielfaches eines Buchstabens, etwa 3m oder 2u/3.</translation>
    </message>
    <message>
        <source>These letters stand for another kind of quantity.</source>
        <translation>Diese Buchstaben stehen für eine andere Größenart.</translation>
    </message>
    <message>
        <source>As the task says</source>
        <translation>Laut Aufgabe</translation>
    </message>
</context>
<context>
    <name>carom::Help</name>
    <message>
        <source>In the arena</source>
        <translation>Im Aufbau</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Place a ball</source>
        <translation>Kugel setzen</translation>
    </message>
    <message>
        <source>Drag a ball</source>
        <translation>Kugel ziehen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Kugel verschieben</translation>
    </message>
    <message>
        <source>Drag an arrow&apos;s tip</source>
        <translation>Pfeilspitze ziehen</translation>
    </message>
    <message>
        <source>Change the velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Move the view; the wheel zooms</source>
        <translation>Ansicht verschieben; das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Select the previous or next ball</source>
        <translation>Vorige oder nächste Kugel auswählen</translation>
    </message>
    <message>
        <source>Move the selected ball</source>
        <translation>Ausgewählte Kugel verschieben</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Kurzanleitung</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Über Carom</translation>
    </message>
    <message>
        <source>A collision lab that computes the exact moment of every contact.

Carom is free software under the GNU General Public License, version 3 or later. It comes without any warranty.</source>
        <translation>Ein Labor für Stoßversuche, das den genauen Zeitpunkt jeder Berührung berechnet.

Carom ist freie Software unter der GNU General Public License, Version 3 oder neuer. Es gibt keinerlei Gewährleistung.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>In presentation mode</source>
        <translation>Im Präsentationsmodus</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm abdunkeln</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Press “Play”. The charts show the energy and the momentum.</source>
        <translation>Drücke auf „Start“. Die Diagramme zeigen Energie und Impuls.</translation>
    </message>
    <message>
        <source>“Next collision” stops at the contact, and shows why the balls leave as they do.</source>
        <translation>„Nächster Stoß“ hält bei der Berührung an und zeigt, warum sich die Kugeln danach so bewegen.</translation>
    </message>
    <message>
        <source>“Lessons” has experiments with questions for a class.</source>
        <translation>Unter „Lektionen“ stehen Versuche mit Fragen für die Klasse.</translation>
    </message>
    <message>
        <source>Change a mass under “At the start”, and see what changes. “Track” has carts in one dimension.</source>
        <translation>Unter „Am Anfang“ eine Masse ändern und sehen, was sich ändert. Auf der „Fahrbahn“ stoßen Wagen in einer Dimension.</translation>
    </message>
    <message>
        <source>Go on in the lesson, or through the next collision step by step</source>
        <translation>In der Lektion weitergehen, oder Schritt für Schritt durch den nächsten Stoß</translation>
    </message>
    <message>
        <source>Start presenting; then play or pause</source>
        <translation>Präsentation beginnen; danach Start oder Pause</translation>
    </message>
    <message>
        <source>Stop presenting; after F5, play or pause, as a remote needs</source>
        <translation>Präsentation beenden; nach F5 Start oder Pause, passend zur Fernbedienung</translation>
    </message>
    <message>
        <source>Flick a ball</source>
        <translation>Kugel anschubsen</translation>
    </message>
    <message>
        <source>Throw it, under “Now”</source>
        <translation>Sie werfen, bei „Jetzt“</translation>
    </message>
    <message>
        <source>Drag a rim or a side</source>
        <translation>Rand oder Wand ziehen</translation>
    </message>
    <message>
        <source>Resize the ball or the box</source>
        <translation>Größe der Kugel oder des Kastens ändern</translation>
    </message>
    <message>
        <source>Drag on the floor</source>
        <translation>Auf dem Boden ziehen</translation>
    </message>
    <message>
        <source>Select several balls</source>
        <translation>Mehrere Kugeln auswählen</translation>
    </message>
    <message>
        <source>Right-click or long press</source>
        <translation>Rechtsklick oder langes Drücken</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Middle button or two fingers</source>
        <translation>Mittlere Taste oder zwei Finger</translation>
    </message>
</context>
<context>
    <name>carom::ImpactText</name>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 hat eine Wand getroffen.</translation>
    </message>
    <message>
        <source>It kept its kinetic energy.</source>
        <translation>Ihre kinetische Energie ist gleich geblieben.</translation>
    </message>
    <message>
        <source>Each kept its kinetic energy.</source>
        <translation>Beide haben ihre kinetische Energie behalten.</translation>
    </message>
    <message>
        <source>%1 of kinetic energy became internal energy.</source>
        <translation>%1 kinetische Energie wurden zu innerer Energie.</translation>
    </message>
    <message>
        <source>%1 lost %2 of energy: %3 gained %4, and the rest became internal energy.</source>
        <translation>%1 hat %2 Energie verloren: %3 hat %4 erhalten, der Rest wurde zu innerer Energie.</translation>
    </message>
    <message>
        <source>%1 gave %2 of energy to %3.</source>
        <translation>%1 hat %2 Energie an %3 abgegeben.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Several hits at once: %1.</source>
        <translation>Mehrere Stöße zugleich: %1.</translation>
    </message>
    <message>
        <source>%1 collided.</source>
        <translation>%1 sind zusammengestoßen.</translation>
    </message>
</context>
<context>
    <name>carom::ImpulseSum</name>
    <message>
        <source>Contact %1, from %2 to %3:</source>
        <translation>Kontakt %1, von %2 zu %3:</translation>
    </message>
    <message>
        <source>Impulse equals change of momentum:</source>
        <translation>Kraftstoß gleich Impulsänderung:</translation>
    </message>
    <message>
        <source>Several contacts act at once, so no single formula gives the result. Carom finds the impulse J of all contacts together.</source>
        <translation>Mehrere Kontakte wirken zugleich, daher liefert keine einzelne Formel das Ergebnis. Carom bestimmt die Kraftstöße J aller Kontakte gemeinsam.</translation>
    </message>
    <message>
        <source>The first %1 velocities afterwards:</source>
        <translation>Die ersten %1 Geschwindigkeiten danach:</translation>
    </message>
    <message>
        <source>The velocities afterwards:</source>
        <translation>Die Geschwindigkeiten nach dem Stoß:</translation>
    </message>
</context>
<context>
    <name>carom::JsonFields</name>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>Erwartet werden Schlüssel und Werte zwischen { und }.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotation marks.</source>
        <translation>„%1“ muss eine Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotation marks.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list between [ and ].</source>
        <translation>„%1“ muss eine Liste zwischen [ und ] sein.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a place in a file, and what is wrong there</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” takes only these values: %2.</source>
        <translation>„%1“ erlaubt nur diese Werte: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>„%1“ muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>The file is damaged. Line %1 is not valid JSON: %2.</source>
        <translation>Die Datei ist beschädigt. Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list of two numbers.</source>
        <translation>„%1“ muss eine Liste aus zwei Zahlen sein.</translation>
    </message>
    <message>
        <source>“%1” takes only numbers and null.</source>
        <translation>„%1“ darf nur Zahlen und null enthalten.</translation>
    </message>
</context>
<context>
    <name>carom::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>carom::KindBar</name>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>bounce elastically</source>
        <translation>stoßen elastisch</translation>
    </message>
    <message>
        <source>bounce with e</source>
        <translation>stoßen mit e</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>haften</translation>
    </message>
    <message>
        <source>are pushed apart</source>
        <translation>stoßen sich ab</translation>
    </message>
    <message>
        <source>feels a force</source>
        <translation>erfährt eine Kraft</translation>
    </message>
    <message>
        <source>bounces off a wall</source>
        <translation>prallt von einer Wand ab</translation>
    </message>
    <message>
        <source>is a steady jet</source>
        <translation>ist ein stetiger Strahl</translation>
    </message>
    <message>
        <source>%1 comes down a ramp, or drops</source>
        <translation>%1 kommt eine Rampe herab oder fällt</translation>
    </message>
    <message>
        <source>%1 slides over a rough floor</source>
        <translation>%1 gleitet über rauen Boden</translation>
    </message>
    <message>
        <source>%1 swings down on a thread</source>
        <translation>%1 schwingt an einem Faden herab</translation>
    </message>
    <message>
        <source>%1 is pushed from rest</source>
        <translation>%1 wird aus der Ruhe angeschoben</translation>
    </message>
    <message>
        <source>%1 goes up a ramp, or rises</source>
        <translation>%1 fährt eine Rampe hinauf oder steigt</translation>
    </message>
    <message>
        <source>%1 slides to rest</source>
        <translation>%1 gleitet bis zum Stillstand</translation>
    </message>
    <message>
        <source>%1 swings up on a thread</source>
        <translation>%1 schwingt an einem Faden hinauf</translation>
    </message>
    <message>
        <source>%1 bounces off a wall</source>
        <translation>%1 prallt von einer Wand ab</translation>
    </message>
    <message>
        <source>What the task is about</source>
        <translation>Wovon die Aufgabe handelt</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Line or plane</source>
        <translation>Gerade oder Ebene</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>Zwei Körper</translation>
    </message>
    <message>
        <source>One body</source>
        <translation>Ein Körper</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Diese Szene</translation>
    </message>
    <message>
        <source>+ After</source>
        <translation>+ Danach</translation>
    </message>
    <message>
        <source>+ Before</source>
        <translation>+ Davor</translation>
    </message>
    <message>
        <source>on a line</source>
        <translation>auf einer Geraden</translation>
    </message>
    <message>
        <source>in the plane: x and y</source>
        <translation>in der Ebene: x und y</translation>
    </message>
    <message>
        <source>in the plane: speed and direction</source>
        <translation>in der Ebene: Betrag und Richtung</translation>
    </message>
    <message>
        <source>in the plane: angles to the line of centres</source>
        <translation>in der Ebene: Winkel zur Stoßnormalen</translation>
    </message>
    <message>
        <source>in the plane: angles to the wall</source>
        <translation>in der Ebene: Winkel zur Wand</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Er</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>Das Paar</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>They then meet again</source>
        <translation>Dann treffen sie sich erneut</translation>
    </message>
    <message>
        <source>Body 2 hits a third body</source>
        <translation>Körper 2 trifft einen dritten Körper</translation>
    </message>
    <message>
        <source>This kind of task has nothing here</source>
        <translation>Diese Art von Aufgabe hat hier nichts</translation>
    </message>
    <message>
        <source>%1 moves on steadily</source>
        <translation>%1 bewegt sich gleichförmig weiter</translation>
    </message>
</context>
<context>
    <name>carom::Lab</name>
    <message>
        <source>Edit lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>That moment is now the start. Undo brings the run back.</source>
        <translation>Dieser Moment ist jetzt der Anfang. „Rückgängig“ holt den Ablauf zurück.</translation>
    </message>
    <message>
        <source>That would be too fast to see, so the clock now runs at %1× real time.</source>
        <translation>Das wäre zu schnell zum Zusehen. Die Uhr läuft deshalb jetzt mit dem %1-Fachen der Echtzeit.</translation>
    </message>
    <message>
        <source>The run goes on anew from here. Undo brings back what you did later.</source>
        <translation>Der Ablauf geht ab hier neu weiter. „Rückgängig“ holt die späteren Eingriffe zurück.</translation>
    </message>
    <message>
        <source>%1 had no room to grow, and has moved to the nearest free place.</source>
        <translation>%1 hatte keinen Platz zum Wachsen und ist an die nächste freie Stelle ausgewichen.</translation>
    </message>
    <message>
        <source>You have thrown %1.</source>
        <translation>Du hast %1 geworfen.</translation>
    </message>
    <message>
        <source>With the new start, what you did in mid-run is gone. Undo brings it back.</source>
        <translation>Mit dem neuen Anfang entfallen deine Eingriffe während des Laufs. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Go to its first hit</source>
        <translation>Zum ersten Stoß danach</translation>
    </message>
    <message>
        <source>Make two balls meet</source>
        <translation>Zwei Kugeln aufeinander richten</translation>
    </message>
    <message>
        <source>Go on as a scene</source>
        <translation>Als Szene fortsetzen</translation>
    </message>
    <message>
        <source>This is now an ordinary scene. The measurement is kept under File &gt; Measurement.</source>
        <translation>Das ist jetzt eine gewöhnliche Szene. Die Messung bleibt unter Datei &gt; Messung erhalten.</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>Zurück zur Messung</translation>
    </message>
</context>
<context>
    <name>carom::LabReport</name>
    <message>
        <source>Lab report: a collision</source>
        <translation>Protokoll: ein Stoß</translation>
    </message>
    <message>
        <source>My conclusion</source>
        <translation>Meine Folgerung</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Datum: %1</translation>
    </message>
    <message>
        <source>flag length %1</source>
        <translation>Fahnenlänge %1</translation>
    </message>
    <message>
        <source>No collision was found in this run.</source>
        <translation>In diesem Versuch wurde kein Stoß gefunden.</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>kurz vorher</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>kurz nachher</translation>
    </message>
</context>
<context>
    <name>carom::LawWriter</name>
    <message>
        <source>%1 after</source>
        <translation>%1 nachher</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 vorher</translation>
    </message>
    <message>
        <source>Mass per time</source>
        <translation>Masse pro Zeit</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>Mittlere Kraft</translation>
    </message>
    <message>
        <source>Force equals the change of momentum per time</source>
        <translation>Kraft gleich Impulsänderung pro Zeit</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>the body</source>
        <translation>dem Körper</translation>
    </message>
    <message>
        <source>Mass of %1</source>
        <translation>Masse von %1</translation>
    </message>
    <message>
        <source>Bodies that stick have one velocity</source>
        <translation>Haftende Körper haben eine gemeinsame Geschwindigkeit</translation>
    </message>
    <message>
        <source>They move as one until they are pushed apart</source>
        <translation>Bis zum Abstoßen bewegen sie sich gemeinsam</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beiden</translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation>Geschwindigkeit von %1</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>Geschwindigkeitsbetrag von %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Velocity x of %1</source>
        <translation>Geschwindigkeit x von %1</translation>
    </message>
    <message>
        <source>Velocity y of %1</source>
        <translation>Geschwindigkeit y von %1</translation>
    </message>
    <message>
        <source>Direction of %1</source>
        <translation>Richtung von %1</translation>
    </message>
    <message>
        <source>Speed and direction from the components</source>
        <translation>Betrag und Richtung aus den Komponenten</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>The direction gives the ratio of the components</source>
        <translation>Die Richtung liefert das Verhältnis der Komponenten</translation>
    </message>
    <message>
        <source>Momentum x of %1</source>
        <translation>Impuls x von %1</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>Impuls von %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Momentum y of %1</source>
        <translation>Impuls y von %1</translation>
    </message>
    <message>
        <source>Size from the components</source>
        <translation>Betrag aus den Komponenten</translation>
    </message>
    <message>
        <source>The direction is that of the momentum</source>
        <translation>Die Richtung ist die des Impulses</translation>
    </message>
    <message>
        <source>Size of the momentum of %1</source>
        <translation>Impulsbetrag von %1</translation>
    </message>
    <message>
        <source>Kinetic energy of %1</source>
        <translation>Kinetische Energie von %1</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Conservation of momentum</source>
        <translation>Impulserhaltungssatz</translation>
    </message>
    <message>
        <source>There is one body</source>
        <translation>Es gibt nur einen Körper</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Total momentum x</source>
        <translation>Gesamtimpuls x</translation>
    </message>
    <message>
        <source>Total momentum y</source>
        <translation>Gesamtimpuls y</translation>
    </message>
    <message>
        <source>Size of the total momentum</source>
        <translation>Betrag des Gesamtimpulses</translation>
    </message>
    <message>
        <source>Direction of the total momentum</source>
        <translation>Richtung des Gesamtimpulses</translation>
    </message>
    <message>
        <source>Size and direction from the components</source>
        <translation>Betrag und Richtung aus den Komponenten</translation>
    </message>
    <message>
        <source>Law of cosines in the triangle of momenta</source>
        <translation>Kosinussatz im Impulsdreieck</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>Gesamte kinetische Energie</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy</source>
        <translation>Erhaltung der kinetischen Energie</translation>
    </message>
    <message>
        <source>Deflection of %1</source>
        <translation>Ablenkwinkel von %1</translation>
    </message>
    <message>
        <source>Angle between the paths after</source>
        <translation>Winkel zwischen den Bahnen nachher</translation>
    </message>
    <message>
        <source>Mass ratio m₂/m₁</source>
        <translation>Massenverhältnis m₂/m₁</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Massenverhältnis</translation>
    </message>
    <message>
        <source>Conservation of momentum along %1</source>
        <translation>Impulserhaltungssatz in %1-Richtung</translation>
    </message>
    <message>
        <source>%1; they stick</source>
        <translation>%1; sie haften aneinander</translation>
    </message>
    <message>
        <source>%1, divided by m₁</source>
        <translation>%1, geteilt durch m₁</translation>
    </message>
    <message>
        <source>Impulse equals change of momentum</source>
        <translation>Kraftstoß gleich Impulsänderung</translation>
    </message>
    <message>
        <source>Impulse %1 on %2</source>
        <translation>Kraftstoß %1 an %2</translation>
    </message>
    <message>
        <source>The impulse on body 2 is equal and opposite</source>
        <translation>Der Kraftstoß auf Körper 2 ist gleich groß und entgegengesetzt</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Size of the impulse</source>
        <translation>Betrag des Kraftstoßes</translation>
    </message>
    <message>
        <source>Nothing would happen: no velocity changes.</source>
        <translation>Es würde nichts geschehen: Keine Geschwindigkeit ändert sich.</translation>
    </message>
    <message>
        <source>Time of the force</source>
        <translation>Dauer der Kraft</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Stoßdauer</translation>
    </message>
    <message>
        <source>Impulse is force times time</source>
        <translation>Kraftstoß gleich Kraft mal Zeit</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Bremsweg</translation>
    </message>
    <message>
        <source>The motion would turn round, so that it has no one stopping distance.</source>
        <translation>Die Bewegung würde umkehren und hätte daher keinen eindeutigen Bremsweg.</translation>
    </message>
    <message>
        <source>The work of a constant force equals the change of kinetic energy</source>
        <translation>Die Arbeit einer konstanten Kraft ist gleich der Änderung der kinetischen Energie</translation>
    </message>
    <message>
        <source>A constant force: the distance is the mean velocity times the time</source>
        <translation>Konstante Kraft: Der Weg ist die mittlere Geschwindigkeit mal der Zeit</translation>
    </message>
    <message>
        <source>Elasticity e</source>
        <translation>Stoßzahl e</translation>
    </message>
    <message>
        <source>The collision is elastic</source>
        <translation>Der Stoß ist elastisch</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>Sie bleiben aneinander haften</translation>
    </message>
    <message>
        <source>Line of centres</source>
        <translation>Stoßnormale</translation>
    </message>
    <message>
        <source>They have the same velocity, so they never meet.</source>
        <translation>Sie haben dieselbe Geschwindigkeit und treffen sich daher nie.</translation>
    </message>
    <message>
        <source>Elastic collision: they part as fast as they close</source>
        <translation>Elastischer Stoß: Sie trennen sich so schnell, wie sie sich nähern</translation>
    </message>
    <message>
        <source>Elastic collision: momentum and kinetic energy are conserved</source>
        <translation>Elastischer Stoß: Impuls und kinetische Energie bleiben erhalten</translation>
    </message>
    <message>
        <source>Newton’s law of restitution</source>
        <translation>Newtons Stoßgesetz</translation>
    </message>
    <message>
        <source>Parts along the line of centres (n) and across it (t)</source>
        <translation>Komponenten entlang der Stoßnormalen (n) und quer dazu (t)</translation>
    </message>
    <message>
        <source>Parts at right angles to the wall (n) and along it (t)</source>
        <translation>Komponenten senkrecht zur Wand (n) und entlang der Wand (t)</translation>
    </message>
    <message>
        <source>The part t stays as it is, since the surfaces are smooth</source>
        <translation>Die Komponente t bleibt, da die Flächen reibungsfrei sind</translation>
    </message>
    <message>
        <source>The parts n and t joined again; t stays as it is, since the surfaces are smooth</source>
        <translation>Die Komponenten n und t zusammengesetzt; t bleibt, da die Flächen reibungsfrei sind</translation>
    </message>
    <message>
        <source>Directions count from the line of centres</source>
        <translation>Richtungen zählen von der Stoßnormalen aus</translation>
    </message>
    <message>
        <source>Conservation of momentum along the line of centres</source>
        <translation>Impulserhaltungssatz entlang der Stoßnormalen</translation>
    </message>
    <message>
        <source>The impulse acts along the line of centres</source>
        <translation>Der Kraftstoß wirkt entlang der Stoßnormalen</translation>
    </message>
    <message>
        <source>They do not close in along the line of centres, which runs from body 1 to body 2.</source>
        <translation>Sie nähern sich nicht entlang der Stoßnormalen, die von Körper 1 zu Körper 2 zeigt.</translation>
    </message>
    <message>
        <source>Normal of the wall</source>
        <translation>Normale der Wand</translation>
    </message>
    <message>
        <source>Direction of the wall</source>
        <translation>Richtung der Wand</translation>
    </message>
    <message>
        <source>The normal is at right angles to the wall</source>
        <translation>Die Normale steht senkrecht auf der Wand</translation>
    </message>
    <message>
        <source>Directions count from the wall</source>
        <translation>Richtungen zählen von der Wand aus</translation>
    </message>
    <message>
        <source>The impulse is at right angles to the wall</source>
        <translation>Der Kraftstoß steht senkrecht auf der Wand</translation>
    </message>
    <message>
        <source>It does not move towards the wall.</source>
        <translation>Er bewegt sich nicht auf die Wand zu.</translation>
    </message>
    <message>
        <source>Energy converted</source>
        <translation>Umgewandelte Energie</translation>
    </message>
    <message>
        <source>The kinetic energy that is missing has been converted</source>
        <translation>Die fehlende kinetische Energie wurde umgewandelt</translation>
    </message>
    <message>
        <source>Share of the energy converted</source>
        <translation>Anteil der umgewandelten Energie</translation>
    </message>
    <message>
        <source>The share that is not converted remains</source>
        <translation>Der nicht umgewandelte Anteil bleibt übrig</translation>
    </message>
    <message>
        <source>The energy set free has become kinetic energy</source>
        <translation>Die freigesetzte Energie ist zu kinetischer Energie geworden</translation>
    </message>
    <message>
        <source>Energy set free</source>
        <translation>Freigesetzte Energie</translation>
    </message>
    <message>
        <source>Being pushed apart cannot take energy away.</source>
        <translation>Beim Abstoßen kann keine Energie verloren gehen.</translation>
    </message>
    <message>
        <source>An elastic collision converts no energy</source>
        <translation>Ein elastischer Stoß wandelt keine Energie um</translation>
    </message>
    <message>
        <source>Energy converted, by conservation of momentum and the elasticity</source>
        <translation>Umgewandelte Energie, aus Impulserhaltung und Stoßzahl</translation>
    </message>
    <message>
        <source>The share that is not converted is e²</source>
        <translation>Der nicht umgewandelte Anteil ist e²</translation>
    </message>
    <message>
        <source>For that, one must pass through the other.</source>
        <translation>Dazu muss einer den anderen durchdringen.</translation>
    </message>
    <message>
        <source>Momentum fits, but %1 would have to be set free: they must have been pushed apart.</source>
        <translation>Der Impuls passt, aber es müssten %1 frei werden: Sie müssen sich abgestoßen haben.</translation>
    </message>
    <message>
        <source>One would have to pass through the other.</source>
        <translation>Einer müsste den anderen durchdringen.</translation>
    </message>
    <message>
        <source>It would pass through the wall.</source>
        <translation>Er würde die Wand durchdringen.</translation>
    </message>
    <message>
        <source>Momentum fits, but %1 would have to be set free.</source>
        <translation>Der Impuls passt, aber es müssten %1 frei werden.</translation>
    </message>
    <message>
        <source>%1 would have to be set free.</source>
        <translation>Es müssten %1 frei werden.</translation>
    </message>
    <message>
        <source>An elasticity above 1 would need energy to be set free.</source>
        <translation>Für eine Stoßzahl über 1 müsste Energie frei werden.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Coefficient of friction</source>
        <translation>Reibungszahl</translation>
    </message>
    <message>
        <source>Length of the thread</source>
        <translation>Fadenlänge</translation>
    </message>
    <message>
        <source>Angle reached</source>
        <translation>Erreichter Winkel</translation>
    </message>
    <message>
        <source>Angle at release</source>
        <translation>Winkel beim Loslassen</translation>
    </message>
    <message>
        <source>The height on a thread</source>
        <translation>Die Höhe am Faden</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Conservation of energy on the way down, divided by the mass</source>
        <translation>Energieerhaltungssatz auf dem Weg nach unten, geteilt durch die Masse</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Distance to the collision</source>
        <translation>Weg bis zum Stoß</translation>
    </message>
    <message>
        <source>Friction’s work takes kinetic energy, divided by the mass</source>
        <translation>Die Reibungsarbeit verringert die kinetische Energie, geteilt durch die Masse</translation>
    </message>
    <message>
        <source>Force of the push</source>
        <translation>Kraft beim Anschieben</translation>
    </message>
    <message>
        <source>Time of the push</source>
        <translation>Dauer des Anschiebens</translation>
    </message>
    <message>
        <source>Distance of the push</source>
        <translation>Weg beim Anschieben</translation>
    </message>
    <message>
        <source>The impulse of the push gives the momentum</source>
        <translation>Der Kraftstoß des Anschiebens liefert den Impuls</translation>
    </message>
    <message>
        <source>The work of the push gives the kinetic energy</source>
        <translation>Die Arbeit des Anschiebens liefert die kinetische Energie</translation>
    </message>
    <message>
        <source>Height reached</source>
        <translation>Erreichte Höhe</translation>
    </message>
    <message>
        <source>Conservation of energy on the way up, divided by the mass</source>
        <translation>Energieerhaltungssatz auf dem Weg nach oben, geteilt durch die Masse</translation>
    </message>
    <message>
        <source>Distance slid</source>
        <translation>Gleitweg</translation>
    </message>
    <message>
        <source>Time of the slide</source>
        <translation>Gleitdauer</translation>
    </message>
    <message>
        <source>Friction’s work takes all the kinetic energy, divided by the mass</source>
        <translation>Die Reibungsarbeit verbraucht die ganze kinetische Energie, geteilt durch die Masse</translation>
    </message>
    <message>
        <source>Friction’s impulse takes all the momentum, divided by the mass</source>
        <translation>Der Kraftstoß der Reibung verbraucht den ganzen Impuls, geteilt durch die Masse</translation>
    </message>
    <message>
        <source>Elasticity at the wall</source>
        <translation>Stoßzahl an der Wand</translation>
    </message>
    <message>
        <source>Velocity after the wall</source>
        <translation>Geschwindigkeit nach der Wand</translation>
    </message>
    <message>
        <source>Impulse of the wall</source>
        <translation>Kraftstoß der Wand</translation>
    </message>
    <message>
        <source>Newton’s law of restitution at the wall</source>
        <translation>Newtons Stoßgesetz an der Wand</translation>
    </message>
    <message>
        <source>Distance apart at rest</source>
        <translation>Abstand im Stillstand</translation>
    </message>
    <message>
        <source>They slide in opposite directions</source>
        <translation>Sie gleiten in entgegengesetzte Richtungen</translation>
    </message>
    <message>
        <source>They slide in the same direction</source>
        <translation>Sie gleiten in dieselbe Richtung</translation>
    </message>
    <message>
        <source>Velocity of %1 after the second hit</source>
        <translation>Geschwindigkeit von %1 nach dem zweiten Stoß</translation>
    </message>
    <message>
        <source>They do not meet a second time.</source>
        <translation>Sie treffen sich kein zweites Mal.</translation>
    </message>
    <message>
        <source>Body 2 does not reach body 3.</source>
        <translation>Körper 2 erreicht Körper 3 nicht.</translation>
    </message>
    <message>
        <source>Elasticity of the second hit</source>
        <translation>Stoßzahl des zweiten Stoßes</translation>
    </message>
    <message>
        <source>Conservation of momentum in the second hit</source>
        <translation>Impulserhaltungssatz beim zweiten Stoß</translation>
    </message>
    <message>
        <source>Newton’s law of restitution in the second hit</source>
        <translation>Newtons Stoßgesetz beim zweiten Stoß</translation>
    </message>
    <message>
        <source>Stopping or starting distance</source>
        <translation>Brems- oder Anfahrweg</translation>
    </message>
    <message>
        <source>Conservation of momentum with %1 at rest, by the law of cosines in the triangle of momenta</source>
        <translation>Impulserhaltungssatz mit ruhendem %1, als Kosinussatz im Impulsdreieck</translation>
    </message>
    <message>
        <source>A body at rest leaves along the line of centres</source>
        <translation>Ein ruhender Körper fliegt entlang der Stoßnormalen weg</translation>
    </message>
    <message>
        <source>Time after the collision</source>
        <translation>Zeit nach dem Stoß</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>Zurückgelegter Weg</translation>
    </message>
    <message>
        <source>Steady motion: the distance is the speed times the time</source>
        <translation>Gleichförmige Bewegung: Der Weg ist Geschwindigkeit mal Zeit</translation>
    </message>
    <message>
        <source>Share passed to body 2</source>
        <translation>An Körper 2 übertragen</translation>
    </message>
    <message>
        <source>Share of the energy of body 1 that is passed to body 2</source>
        <translation>Anteil der Energie von Körper 1, der an Körper 2 übertragen wird</translation>
    </message>
</context>
<context>
    <name>carom::Ledger</name>
    <message>
        <source>kinetic</source>
        <comment>energy</comment>
        <translation>kinetische Energie</translation>
    </message>
    <message>
        <source>total energy</source>
        <comment>of a chart</comment>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>potential</source>
        <comment>energy</comment>
        <translation>Höhenenergie</translation>
    </message>
    <message>
        <source>spring</source>
        <comment>energy</comment>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>internal</source>
        <comment>energy</comment>
        <translation>innere Energie</translation>
    </message>
    <message>
        <source>heat of friction</source>
        <comment>energy</comment>
        <translation>Reibungswärme</translation>
    </message>
    <message>
        <source>work done</source>
        <comment>energy</comment>
        <translation>verrichtete Arbeit</translation>
    </message>
    <message>
        <source>carts + %1</source>
        <translation>Wagen + %1</translation>
    </message>
    <message>
        <source>cart + %1</source>
        <translation>Wagen + %1</translation>
    </message>
    <message>
        <source>balls + %1</source>
        <translation>Kugeln + %1</translation>
    </message>
    <message>
        <source>ball + %1</source>
        <translation>Kugel + %1</translation>
    </message>
    <message>
        <source>total momentum</source>
        <comment>of a chart</comment>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>from outside</source>
        <comment>momentum</comment>
        <translation>von außen</translation>
    </message>
    <message>
        <source>walls</source>
        <comment>their momentum</comment>
        <translation>Wände</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>von Hand</translation>
    </message>
</context>
<context>
    <name>carom::LessonActions</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Follow the lesson</source>
        <translation>Durch die Lektion führen</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>Lektion neu beginnen</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Write a lesson for this scene…</source>
        <translation>Lektion zu dieser Szene schreiben …</translation>
    </message>
    <message>
        <source>Edit this lesson…</source>
        <translation>Diese Lektion bearbeiten …</translation>
    </message>
    <message>
        <source>Copy and change this lesson…</source>
        <translation>Diese Lektion kopieren und ändern …</translation>
    </message>
    <message>
        <source>All are in</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
</context>
<context>
    <name>carom::LessonAnswers</name>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Predicted velocity x</source>
        <translation>Vorhergesagte Geschwindigkeit in x-Richtung</translation>
    </message>
    <message>
        <source>Predicted velocity y</source>
        <translation>Vorhergesagte Geschwindigkeit in y-Richtung</translation>
    </message>
    <message>
        <source>The result is still being computed…</source>
        <translation>Das Ergebnis wird noch berechnet …</translation>
    </message>
    <message>
        <source>This run has too many collisions for its result to be computed in advance.</source>
        <translation>Es gibt zu viele Stöße, um das Ergebnis vorab zu berechnen.</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>The scene has changed since the right choice was set, so none is marked.</source>
        <translation>Die Szene wurde geändert, seit die richtige Antwort festgelegt wurde. Daher ist keine markiert.</translation>
    </message>
    <message>
        <source>Restore the question</source>
        <translation>Frage wiederherstellen</translation>
    </message>
    <message>
        <source>This file no longer has a scene that fits the question. Open the lesson&apos;s original, or edit the lesson.</source>
        <translation>Diese Datei enthält keine Szene mehr, die zur Frage passt. Öffne das Original der Lektion oder bearbeite sie.</translation>
    </message>
    <message>
        <source>Your prediction, in words</source>
        <translation>Deine Vorhersage in Worten</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>Eine Lösung: %1</translation>
    </message>
    <message>
        <source>✓ The goal is reached.</source>
        <translation>✓ Das Ziel ist erreicht.</translation>
    </message>
    <message>
        <source>Change the start, then press Next to try it.</source>
        <translation>Ändere die Startwerte und probiere es mit „Weiter“ aus.</translation>
    </message>
    <message>
        <source>Not yet. Change a value and look again.</source>
        <translation>Noch nicht. Ändere einen Wert und sieh wieder hin.</translation>
    </message>
    <message>
        <source>The goal is not reached.</source>
        <translation>Das Ziel ist nicht erreicht.</translation>
    </message>
    <message>
        <source>This question needs a ball that is not there.</source>
        <translation>Diese Frage braucht einen Körper, der nicht da ist.</translation>
    </message>
    <message>
        <source>This question&apos;s values do not fit the scene. %1</source>
        <translation>Die Werte dieser Frage passen nicht zur Szene. %1</translation>
    </message>
    <message>
        <source>The scene has been changed, and this question&apos;s wording no longer fits it.</source>
        <translation>Die Szene wurde geändert; der Wortlaut der Frage passt nicht mehr dazu.</translation>
    </message>
    <message>
        <source>Your first prediction is kept. An answer now is saved as your later one.</source>
        <translation>Deine erste Vorhersage bleibt erhalten. Was du jetzt antwortest, wird als spätere Antwort gespeichert.</translation>
    </message>
    <message>
        <source>The numbers are for the next question to work out.</source>
        <translation>Die Zahlen werden in der nächsten Frage berechnet.</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Richtige Antwort: %1</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditor</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Delete this question</source>
        <translation>Diese Frage löschen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>The changes to the lesson will be lost.</source>
        <translation>Die Änderungen an der Lektion gehen verloren.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your copy of a built-in lesson</source>
        <translation>Eigene Kopie einer mitgelieferten Lektion</translation>
    </message>
    <message>
        <source>Insert a quantity</source>
        <translation>Größe einfügen</translation>
    </message>
    <message>
        <source>Into the text that you are writing. Its value is computed, and follows the scene.</source>
        <translation>In den Text, der gerade geschrieben wird. Ihr Wert wird berechnet und folgt der Szene.</translation>
    </message>
    <message>
        <source>Ask this question earlier</source>
        <translation>Diese Frage früher stellen</translation>
    </message>
    <message>
        <source>Ask this question later</source>
        <translation>Diese Frage später stellen</translation>
    </message>
    <message>
        <source>Delete question %1?</source>
        <translation>Frage %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>Ganze Lektion</translation>
    </message>
    <message>
        <source>The lesson has a faulty formula.</source>
        <translation>Die Lektion enthält eine fehlerhafte Formel.</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>Trotzdem übernehmen</translation>
    </message>
    <message>
        <source>The lesson is ready. Save it, project it with F11, or print worksheets from the Lessons menu.</source>
        <translation>Die Lektion ist fertig: speichern, mit F11 projizieren oder im Menü „Lektionen“ Arbeitsblätter drucken.</translation>
    </message>
    <message>
        <source>As quantities, these typed numbers would follow the scene and could change between the versions of a worksheet:</source>
        <translation>Als Größen würden diese getippten Zahlen der Szene folgen und könnten sich in den Varianten eines Arbeitsblatts ändern:</translation>
    </message>
    <message>
        <source>Make them quantities</source>
        <translation>In Größen umwandeln</translation>
    </message>
    <message>
        <source>Keep as typed</source>
        <translation>So lassen</translation>
    </message>
</context>
<context>
    <name>carom::LessonForm</name>
    <message>
        <source>Those that fit each question</source>
        <translation>Passend zur jeweiligen Frage</translation>
    </message>
    <message>
        <source>Take overlays, speed and frame from the window</source>
        <translation>Einblendungen, Tempo und Bezugssystem übernehmen</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>of a lesson</comment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What the class will be able to do</source>
        <translation>Was die Klasse danach kann</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Shown before the first question</source>
        <translation>Erscheint vor der ersten Frage</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Gesetz</translation>
    </message>
    <message>
        <source>The name of the law that it uses</source>
        <translation>Der Name des verwendeten Gesetzes</translation>
    </message>
    <message>
        <source>Key statement</source>
        <translation>Merksatz</translation>
    </message>
    <message>
        <source>The sentence to write down at the end</source>
        <translation>Der Satz, der am Ende ins Heft kommt</translation>
    </message>
    <message>
        <source>Now try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Shown after the last question: something to change and watch</source>
        <translation>Erscheint nach der letzten Frage: etwas zum Ändern und Beobachten</translation>
    </message>
    <message>
        <source>What I type is for %1 only</source>
        <translation>Meine Eingaben gelten nur für %1</translation>
    </message>
    <message>
        <source>To translate a lesson, switch Carom&apos;s language, tick this and reword the texts.</source>
        <translation>Zum Übersetzen einer Lektion die Sprache von Carom wechseln, dies ankreuzen und die Texte umschreiben.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Students may change</source>
        <translation>Die Klasse darf ändern</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>Radien</translation>
    </message>
    <message>
        <source>The number of balls</source>
        <translation>Anzahl der Kugeln</translation>
    </message>
    <message>
        <source>Arena and restitution</source>
        <translation>Aufbau und Stoßzahl</translation>
    </message>
</context>
<context>
    <name>carom::LessonFormat</name>
    <message>
        <source>“%1” can have at most %2 entries.</source>
        <translation>„%1“ darf höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>“%1” cannot be set.</source>
        <translation>„%1“ lässt sich nicht setzen.</translation>
    </message>
    <message>
        <source>“hide” takes the names of start values, such as “m2”.</source>
        <translation>„hide“ erwartet Namen von Startwerten, etwa „m2“.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Unknown overlays or pages were ignored: %1</source>
        <translation>Unbekannte Einblendungen oder Seiten wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>The formula “%1” is faulty or has an unknown name, so it gives no answer.</source>
        <translation>Die Formel „%1“ ist fehlerhaft oder enthält einen unbekannten Namen und liefert daher keine Antwort.</translation>
    </message>
    <message>
        <source>“%1” in a text is faulty or has an unknown name, so the class sees “?” there.</source>
        <translation>„%1“ in einem Text ist fehlerhaft oder enthält einen unbekannten Namen. Die Klasse sieht dort „?“.</translation>
    </message>
</context>
<context>
    <name>carom::LessonGuide</name>
    <message>
        <source>Only answers with a name are kept when the lesson is restarted.</source>
        <translation>Wird die Lektion neu begonnen, bleiben nur Antworten mit Namen erhalten.</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>Lektion neu beginnen</translation>
    </message>
    <message>
        <source>Leave the challenge</source>
        <translation>Knobelaufgabe verlassen</translation>
    </message>
    <message>
        <source>Restore the question</source>
        <translation>Frage wiederherstellen</translation>
    </message>
</context>
<context>
    <name>carom::LessonPreview</name>
    <message>
        <source>Computed answer</source>
        <translation>Berechnete Antwort</translation>
    </message>
    <message>
        <source>As the class will read it</source>
        <translation>So liest es die Klasse</translation>
    </message>
    <message>
        <source>This question&apos;s values do not fit the scene. %1</source>
        <translation>Die Werte dieser Frage passen nicht zur Szene. %1</translation>
    </message>
    <message>
        <source>What the wording assumes is not true of the scene.</source>
        <translation>Was der Wortlaut voraussetzt, trifft auf die Szene nicht zu.</translation>
    </message>
    <message>
        <source>The collision at which the run is to end does not happen.</source>
        <translation>Der Stoß, bei dem der Ablauf enden soll, findet nicht statt.</translation>
    </message>
    <message>
        <source>The goal is reached without any change.</source>
        <translation>Das Ziel ist schon ohne Änderung erreicht.</translation>
    </message>
    <message>
        <source>Set values that reach the goal, to be shown if the class finds none.</source>
        <translation>Es fehlen Werte, die das Ziel erreichen. Sie werden gezeigt, falls die Klasse keine findet.</translation>
    </message>
    <message>
        <source>No choice is right.</source>
        <translation>Keine der Antworten ist richtig.</translation>
    </message>
    <message>
        <source>%1 in the question is no value of the scene. Is it mistyped, or is its unit missing?</source>
        <translation>%1 in der Frage ist kein Wert der Szene. Ist es vertippt, oder fehlt die Einheit?</translation>
    </message>
    <message>
        <source>On the projector, the question before has already shown this result. Ask this one earlier, or give it other values with “Change first”.</source>
        <translation>Am Projektor hat die vorige Frage dieses Ergebnis schon gezeigt. Diese Frage früher stellen oder ihr mit „Vorher ändern“ andere Werte geben.</translation>
    </message>
</context>
<context>
    <name>carom::LessonQuestion</name>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Now try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>Frage %1 von %2: %3</translation>
    </message>
    <message>
        <source>Change something and play it again.</source>
        <translation>Ändere etwas und starte noch einmal.</translation>
    </message>
    <message>
        <source>Key statement</source>
        <translation>Merksatz</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Knobeln</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Now try: %1</source>
        <translation>Ausprobieren: %1</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Show the working</source>
        <translation>Rechenweg zeigen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation>Präsentationsmodus verlassen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>Less&amp;ons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program.</source>
        <translation>„%1“ wurde von einem anderen Fenster oder Programm geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredChart</name>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>lines: model</source>
        <translation>Linien: Modell</translation>
    </message>
    <message>
        <source>dots: measured   lines: model</source>
        <translation>Punkte: gemessen   Linien: Modell</translation>
    </message>
    <message>
        <source>This chart needs the masses.</source>
        <translation>Dieses Diagramm braucht die Massen.</translation>
    </message>
    <message>
        <source>Chart of the measurement</source>
        <translation>Diagramm der Messung</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredCharts</name>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Versuche</translation>
    </message>
    <message>
        <source>Charts of the measurement</source>
        <translation>Diagramme der Messung</translation>
    </message>
    <message>
        <source>Choose the stretches</source>
        <translation>Abschnitte wählen</translation>
    </message>
    <message>
        <source>Reset stretches</source>
        <translation>Abschnitte zurücksetzen</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredLayer</name>
    <message>
        <source>Dots and dashed outlines: measured. Filled bodies and their values: the model.</source>
        <translation>Punkte und gestrichelte Umrisse: gemessen. Gefüllte Körper und ihre Werte: Modell.</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredPanel</name>
    <message>
        <source>Remove this run</source>
        <translation>Diesen Versuch entfernen</translation>
    </message>
    <message>
        <source>Go on as a scene</source>
        <translation>Als Szene fortsetzen</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Ergebnisse verbergen</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Run that is shown</source>
        <translation>Gezeigter Versuch</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredResults</name>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>The results are hidden. Work them out first.</source>
        <translation>Die Ergebnisse sind verborgen. Erst rechnen!</translation>
    </message>
    <message>
        <source>No collision was found in this run.</source>
        <translation>In diesem Versuch wurde kein Stoß gefunden.</translation>
    </message>
    <message>
        <source>The results appear when the row is filled in.</source>
        <translation>Die Ergebnisse erscheinen, sobald die Zeile ausgefüllt ist.</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>kurz vorher</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>kurz nachher</translation>
    </message>
    <message>
        <source>This run has one body, and no bounce was found.</source>
        <translation>Dieser Versuch hat nur einen Körper, und es wurde kein Abprall gefunden.</translation>
    </message>
    <message>
        <source>Mark a collision</source>
        <translation>Stoß markieren</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredTable</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a quantity and its unit</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>Geschwindigkeit %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Geschwindigkeit %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>This recording is simulated, with the noise of real sensors.</source>
        <translation>Diese Messung ist simuliert, mit dem Rauschen echter Sensoren.</translation>
    </message>
    <message>
        <source>The file names no unit of time, so seconds were taken.</source>
        <translation>Die Datei nennt keine Zeiteinheit, daher gelten Sekunden.</translation>
    </message>
    <message>
        <source>That is %1 out of %2, the sum of the bodies’ momenta without their directions.</source>
        <translation>Das sind %1 von %2, der Summe der Impulsbeträge.</translation>
    </message>
    <message>
        <source>That includes the change of its direction.</source>
        <translation>Darin ist die Änderung seiner Richtung enthalten.</translation>
    </message>
    <message>
        <source>The ± holds only the scatter of the points. A small error of a mass or a sensor can explain the rest.</source>
        <translation>Das ± erfasst nur die Streuung der Punkte. Den Rest kann ein kleiner Fehler einer Masse oder eines Sensors erklären.</translation>
    </message>
    <message>
        <source>The velocities are very uncertain. A stretch may be too short, or hold a push or a part of the collision.</source>
        <translation>Die Geschwindigkeiten sind sehr unsicher. Vielleicht ist ein Abschnitt zu kurz, oder er enthält das Anschieben oder einen Teil des Stoßes.</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredText</name>
    <message>
        <source>Which column holds the time?</source>
        <translation>In welcher Spalte steht die Zeit?</translation>
    </message>
    <message>
        <source>Which column holds the position of body 1?</source>
        <translation>In welcher Spalte steht der Ort von Körper 1?</translation>
    </message>
    <message>
        <source>Only one body has a column for y. Which column holds the other’s?</source>
        <translation>Nur ein Körper hat eine Spalte für y. Welche Spalte gehört zum anderen?</translation>
    </message>
    <message>
        <source>In which unit are the positions?</source>
        <translation>In welcher Einheit sind die Orte angegeben?</translation>
    </message>
    <message>
        <source>How many frames were taken in a second?</source>
        <translation>Wie viele Bilder wurden pro Sekunde aufgenommen?</translation>
    </message>
    <message>
        <source>How many pixels make one metre?</source>
        <translation>Wie viele Pixel sind ein Meter?</translation>
    </message>
    <message>
        <source>The times were rounded, and have been put back to even steps of %1.</source>
        <translation>Die Zeiten waren gerundet und wurden wieder auf gleiche Schritte von %1 gesetzt.</translation>
    </message>
    <message>
        <source>The two sensors count in opposite directions, so that of body %1 has been turned round.</source>
        <translation>Die beiden Sensoren zählen in entgegengesetzte Richtungen. Der von Körper %1 wurde deshalb umgedreht.</translation>
    </message>
    <message>
        <source>The motion fits a mass ratio of m₂/m₁ = %1. Check the masses.</source>
        <translation>Zur Bewegung passt das Massenverhältnis m₂/m₁ = %1. Bitte die Massen prüfen.</translation>
    </message>
    <message>
        <source>A force from outside may have acted, such as friction, a slope or a hand.</source>
        <translation>Vielleicht hat eine äußere Kraft gewirkt, etwa durch Reibung, eine Neigung oder eine Hand.</translation>
    </message>
    <message>
        <source>The wall has taken up momentum, and is not part of this balance.</source>
        <translation>Die Wand hat Impuls aufgenommen und gehört nicht zu dieser Bilanz.</translation>
    </message>
    <message>
        <source>A velocity may have the wrong sign. Check the directions.</source>
        <translation>Vielleicht hat eine Geschwindigkeit das falsche Vorzeichen. Bitte die Richtungen prüfen.</translation>
    </message>
    <message>
        <source>Something may have pushed the bodies apart, such as a spring.</source>
        <translation>Vielleicht hat etwas die Körper auseinandergedrückt, etwa eine Feder.</translation>
    </message>
    <message>
        <source>At the end, body %1 is %2 away from its model.</source>
        <translation>Am Ende ist Körper %1 um %2 von seinem Modell entfernt.</translation>
    </message>
    <message>
        <source>%1 The impulse is %2° off the line of centres: real bodies rub and spin.</source>
        <translation>%1 Der Kraftstoß weicht um %2° von der Stoßnormalen ab: Echte Körper reiben aneinander und drehen sich.</translation>
    </message>
    <message>
        <source>The body’s momentum changed by %1 %.</source>
        <translation>Der Impuls des Körpers hat sich um %1 % geändert.</translation>
    </message>
    <message>
        <source>The momentum changed by %1 %.</source>
        <translation>Der Gesamtimpuls hat sich um %1 % geändert.</translation>
    </message>
    <message>
        <source>%1: e = %2.</source>
        <translation>%1: e = %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There was next to no kinetic energy before, and %1 afterwards</source>
        <translation>Vorher gab es fast keine kinetische Energie, nachher %1</translation>
    </message>
    <message>
        <source>There was next to no kinetic energy</source>
        <translation>Es gab fast keine kinetische Energie</translation>
    </message>
    <message>
        <source>The kinetic energy grew by %1 %</source>
        <translation>Die kinetische Energie hat um %1 % zugenommen</translation>
    </message>
    <message>
        <source>The kinetic energy changed by %1 %</source>
        <translation>Die kinetische Energie hat sich um %1 % geändert</translation>
    </message>
    <message>
        <source>%1 % of the body’s kinetic energy was converted</source>
        <translation>%1 % der kinetischen Energie des Körpers wurden umgewandelt</translation>
    </message>
    <message>
        <source>%1 % of the kinetic energy was converted</source>
        <translation>%1 % der kinetischen Energie wurden umgewandelt</translation>
    </message>
    <message>
        <source>Body %1 lacks %2 of its points. The others are used.</source>
        <translation>Bei Körper %1 fehlen Messpunkte (%2). Die übrigen werden verwendet.</translation>
    </message>
    <message>
        <source>The model stays with the dots, within their uncertainty.</source>
        <translation>Das Modell folgt den Punkten im Rahmen ihrer Messunsicherheit.</translation>
    </message>
    <message>
        <source>The momentum fell by %1 %.</source>
        <translation>Der Gesamtimpuls hat um %1 % abgenommen.</translation>
    </message>
    <message>
        <source>The momentum rose by %1 %.</source>
        <translation>Der Gesamtimpuls hat um %1 % zugenommen.</translation>
    </message>
    <message>
        <source>The kinetic energy before is too uncertain for a comparison</source>
        <translation>Die kinetische Energie vorher ist für einen Vergleich zu unsicher</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredView</name>
    <message>
        <source>No simple model fits this run.</source>
        <translation>Zu diesem Versuch passt kein einfaches Modell.</translation>
    </message>
    <message>
        <source>In the picture, body 2 is moved so that the two touch as they collide.</source>
        <translation>Im Bild ist Körper 2 so verschoben, dass sich beide beim Stoß berühren.</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementChange</name>
    <message>
        <source>Looking for collisions…</source>
        <translation>Stöße werden gesucht…</translation>
    </message>
    <message>
        <source>This must be above zero, and of a size that a school can measure.</source>
        <translation>Der Wert muss über null liegen und in der Schule messbar sein.</translation>
    </message>
    <message>
        <source>Change a mass</source>
        <translation>Masse ändern</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementFormat</name>
    <message>
        <source>“%1” must be greater than 0.</source>
        <translation>„%1“ muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>“%1” may have at most %2 entries.</source>
        <translation>„%1“ darf höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>“%1” must not end before it begins.</source>
        <translation>Bei „%1“ darf das Ende nicht vor dem Anfang liegen.</translation>
    </message>
    <message>
        <source>“values” needs a list for each column. All that are not empty must be equally long.</source>
        <translation>„values“ braucht für jede Spalte eine Liste. Alle, die nicht leer sind, müssen gleich lang sein.</translation>
    </message>
    <message>
        <source>The column “%1” is there twice.</source>
        <translation>Die Spalte „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>A recording needs “columns” and “runs”.</source>
        <translation>Eine Messreihe braucht „columns“ und „runs“.</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>Messreihe %1</translation>
    </message>
</context>
<context>
    <name>carom::MomentBox</name>
    <message>
        <source>Number of the collision, or time</source>
        <translation>Nummer des Stoßes oder Zeit</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>Die Simulation endet</translation>
    </message>
    <message>
        <source>After collision</source>
        <translation>Nach Stoß</translation>
    </message>
    <message>
        <source>At the time</source>
        <translation>Zur Zeit</translation>
    </message>
    <message>
        <source>This must be more than 0 and at most %1.</source>
        <translation>Der Wert muss größer als 0 sein und darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>After push or stop</source>
        <translation>Nach Schub oder Halt</translation>
    </message>
</context>
<context>
    <name>carom::MomentumDiagram</name>
    <message>
        <source>Momenta, tip to tail</source>
        <translation>Vektorsumme der Impulse</translation>
    </message>
    <message>
        <source>one square is %1</source>
        <translation>%1 je Kästchen</translation>
    </message>
</context>
<context>
    <name>carom::MoveTool</name>
    <message>
        <source>Move ball</source>
        <translation>Kugel verschieben</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>Wagen verschieben</translation>
    </message>
    <message>
        <source>Move body</source>
        <translation>Körper verschieben</translation>
    </message>
    <message>
        <source>Throw selection</source>
        <translation>Auswahl werfen</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Throw ball</source>
        <translation>Kugel werfen</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
</context>
<context>
    <name>carom::NameDialog</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>This lesson was begun without a name. Was that you?</source>
        <translation>Diese Lektion wurde ohne Namen begonnen. Warst du das?</translation>
    </message>
    <message>
        <source>The work so far belongs to “%1”. Is that you?</source>
        <translation>Die bisherige Arbeit gehört „%1“. Bist du das?</translation>
    </message>
    <message>
        <source>No, start afresh</source>
        <translation>Nein, neu anfangen</translation>
    </message>
    <message>
        <source>Yes, it is my work</source>
        <translation>Ja, das ist meine Arbeit</translation>
    </message>
    <message>
        <source>Yes, correct my name</source>
        <translation>Ja, meinen Namen korrigieren</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>Lektion neu beginnen</translation>
    </message>
    <message>
        <source>The lesson will restart. Your own first predictions are kept; anyone else starts afresh.</source>
        <translation>Die Lektion beginnt von vorn. Deine eigenen ersten Vorhersagen bleiben erhalten; alle anderen fangen neu an.</translation>
    </message>
    <message>
        <source>Whose answers are these?</source>
        <translation>Wessen Antworten sind das?</translation>
    </message>
    <message>
        <source>Type the name of the person who gave these answers. They get a file of their own.</source>
        <translation>Gib den Namen der Person ein, von der diese Antworten stammen. Sie bekommt eine eigene Datei.</translation>
    </message>
    <message>
        <source>For teachers: “Save the lesson alone” leaves the answers out.</source>
        <translation>Für Lehrkräfte: „Nur die Lektion speichern“ lässt die Antworten weg.</translation>
    </message>
    <message>
        <source>For teachers: “Save the lesson alone” leaves the answers out and replaces “%1”.</source>
        <translation>Für Lehrkräfte: „Nur die Lektion speichern“ lässt die Antworten weg und ersetzt „%1“.</translation>
    </message>
    <message>
        <source>Save the lesson alone</source>
        <translation>Nur die Lektion speichern</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern …</translation>
    </message>
    <message>
        <source>Your answers, trials and plot are saved with this in one file. Give it to your teacher.</source>
        <translation>Deine Antworten, Versuche und dein Diagramm werden zusammen damit in einer Datei gespeichert. Gib sie deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>Was hast du herausgefunden?</translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>No further collision is in sight.</source>
        <translation>Es ist kein weiterer Stoß in Sicht.</translation>
    </message>
    <message>
        <source>Computing the collisions on the way…</source>
        <translation>Die Stöße bis dorthin werden berechnet …</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Hier anhalten</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>There are too many collisions for this speed, so playback is slowed. None is skipped.</source>
        <translation>Für dieses Tempo gibt es zu viele Stöße, daher läuft die Wiedergabe langsamer. Keiner wird ausgelassen.</translation>
    </message>
    <message>
        <source>Click to place a ball. Keep the button down and drag to give it a velocity.</source>
        <translation>Ein Klick setzt eine Kugel. Halten und Ziehen gibt ihr eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Press Play to watch the collision. You can drag the balls, and the tip of an arrow.</source>
        <translation>Drücke auf „Start“ und sieh dir den Stoß an. Kugeln und Pfeilspitzen kannst du ziehen.</translation>
    </message>
    <message>
        <source>This run takes too long to compute anew, so it is back at its start.</source>
        <translation>Diesen Ablauf neu zu berechnen dauert zu lange, daher steht er wieder am Anfang.</translation>
    </message>
    <message>
        <source>Click to place a cart. Keep the button down and drag to give it a velocity.</source>
        <translation>Ein Klick setzt einen Wagen. Ziehen mit gedrückter Taste gibt ihm eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Press Play to watch the collision. You can drag the carts, and the tip of an arrow.</source>
        <translation>Mit „Start“ beginnt der Stoß. Die Wagen und die Pfeilspitzen lassen sich ziehen.</translation>
    </message>
    <message>
        <source>Slow motion for this short contact: about %1 times slower.</source>
        <translation>Zeitlupe für diesen kurzen Stoß: etwa %1-mal langsamer.</translation>
    </message>
    <message>
        <source>Change contact</source>
        <translation>Kontakt ändern</translation>
    </message>
    <message>
        <source>Take that</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>In a contact this long, the bodies would be pressed in further than their size allows.</source>
        <translation>Bei einem so langen Stoß würden die Körper tiefer eingedrückt, als es ihre Größe zulässt.</translation>
    </message>
    <message>
        <source>Make the set-up larger</source>
        <translation>Aufbau vergrößern</translation>
    </message>
    <message>
        <source>First predict what will happen, then press Observe.</source>
        <translation>Erst vorhersagen, was geschieht, dann auf „Beobachten“ drücken.</translation>
    </message>
    <message>
        <source>%1 does not meet %2 at its lowest point.</source>
        <translation>%1 trifft %2 nicht im tiefsten Punkt.</translation>
    </message>
    <message>
        <source>Move %1 there</source>
        <translation>%1 dorthin setzen</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>Wagen verschieben</translation>
    </message>
    <message>
        <source>The run is over: all that moves is on its way out.</source>
        <translation>Der Ablauf ist zu Ende: Alles, was sich bewegt, verlässt den Aufbau.</translation>
    </message>
    <message>
        <source>This is too fast to watch in real time, so it now plays at %1×.</source>
        <translation>In Echtzeit wäre das zu schnell zum Zusehen, daher läuft es jetzt mit %1×.</translation>
    </message>
    <message>
        <source>This is too slow to watch in real time, so it now plays at %1×.</source>
        <translation>In Echtzeit wäre das zu langsam zum Zusehen, daher läuft es jetzt mit %1×.</translation>
    </message>
    <message>
        <source>The playback speed is back at %1×.</source>
        <translation>Die Wiedergabe läuft wieder mit %1×.</translation>
    </message>
    <message>
        <source>Pause, and give a cart a velocity.</source>
        <translation>Halte an und gib einem Wagen eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Pause, and give a ball a velocity.</source>
        <translation>Halte an und gib einer Kugel eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Shove a cart, or type a velocity for it.</source>
        <translation>Schubse einen Wagen an oder tippe seine Geschwindigkeit ein.</translation>
    </message>
    <message>
        <source>Throw a ball, or type a velocity for it.</source>
        <translation>Wirf eine Kugel oder tippe ihre Geschwindigkeit ein.</translation>
    </message>
    <message>
        <source>Press Play, or grab a ball and throw it.</source>
        <translation>Drücke auf „Start“, oder greife eine Kugel und wirf sie.</translation>
    </message>
    <message>
        <source>Make them meet</source>
        <translation>Aufeinander richten</translation>
    </message>
    <message>
        <source>Drag to draw a wall.</source>
        <translation>Ziehen zeichnet eine Wand.</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>Der Wert muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>To let Carom work out a value, go to the tab “Task” and choose “This scene”.</source>
        <translation>Damit Carom einen Wert berechnet, bitte im Reiter „Aufgabe“ „Diese Szene“ wählen.</translation>
    </message>
</context>
<context>
    <name>carom::ObstacleText</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The run gives no result at that time with any value of %1.</source>
        <translation>Zu dieser Zeit gibt es für keinen Wert von %1 ein Ergebnis.</translation>
    </message>
    <message>
        <source>“%1” is always %2. It does not depend on %3.</source>
        <translation>„%1“ ist immer %2 und hängt nicht von %3 ab.</translation>
    </message>
    <message>
        <source>“%1” is never more than %2, whatever is chosen for %3.</source>
        <translation>„%1“ ist nie größer als %2, gleich was man für %3 wählt.</translation>
    </message>
    <message>
        <source>“%1” is never less than %2, whatever is chosen for %3.</source>
        <translation>„%1“ ist nie kleiner als %2, gleich was man für %3 wählt.</translation>
    </message>
    <message>
        <source>No choice of %1 was found that makes all of this true at once. Check the signs and the given values.</source>
        <translation>Es wurden keine Werte für %1 gefunden, mit denen all das zugleich gilt. Stimmen die Vorzeichen und die gegebenen Werte?</translation>
    </message>
    <message>
        <source>No value of %1 was found that gives this result. Check its sign and the given values.</source>
        <translation>Es wurde kein Wert für %1 gefunden, der dieses Ergebnis liefert. Stimmen das Vorzeichen und die gegebenen Werte?</translation>
    </message>
    <message>
        <source>“%1” is always less than %2, whatever is chosen for %3.</source>
        <translation>„%1“ ist immer kleiner als %2, gleich was man für %3 wählt.</translation>
    </message>
    <message>
        <source>“%1” is always more than %2, whatever is chosen for %3.</source>
        <translation>„%1“ ist immer größer als %2, gleich was man für %3 wählt.</translation>
    </message>
    <message>
        <source>%1 leaves at less than %2, whatever its mass.</source>
        <translation>%1 bewegt sich danach mit weniger als %2, ganz gleich bei welcher Masse.</translation>
    </message>
    <message>
        <source>“%1” is never more than %2. A velocity to the left needs a minus sign.</source>
        <translation>„%1“ ist nie größer als %2. Eine Geschwindigkeit nach links braucht ein Minuszeichen.</translation>
    </message>
    <message>
        <source>Push or stop %1 does not happen with any value of %2.</source>
        <translation>Schub oder Halt %1 findet für keinen Wert von %2 statt.</translation>
    </message>
    <message>
        <source>Collision %1 does not happen with any value of %2.</source>
        <translation>Stoß %1 findet für keinen Wert von %2 statt.</translation>
    </message>
    <message>
        <source>No value of %1 was found that leads to that moment. Some runs were too long to follow.</source>
        <translation>Für %1 wurde kein Wert gefunden, der zu diesem Zeitpunkt führt. Manche Durchläufe waren zu lang, um sie zu verfolgen.</translation>
    </message>
    <message>
        <source>“%1” has no value at that moment, whatever is chosen for %2.</source>
        <translation>„%1“ hat zu diesem Zeitpunkt keinen Wert, was auch immer für %2 gewählt wird.</translation>
    </message>
</context>
<context>
    <name>carom::PhaseSolution</name>
    <message>
        <source>Solved, with the numbers put in:</source>
        <translation>Aufgelöst und eingesetzt:</translation>
    </message>
    <message>
        <source>No force acts along the track, so momentum and kinetic energy are both conserved:</source>
        <translation>Längs der Fahrbahn wirkt keine Kraft, also bleiben Impuls und kinetische Energie erhalten:</translation>
    </message>
    <message>
        <source>Only the weight does work, so the mechanical energy is conserved. The momentum is not:</source>
        <translation>Nur die Gewichtskraft verrichtet Arbeit, also bleibt die mechanische Energie erhalten, der Impuls aber nicht:</translation>
    </message>
    <message>
        <source>At the lowest point, all of it is kinetic energy:</source>
        <translation>Im tiefsten Punkt ist alles kinetische Energie:</translation>
    </message>
    <message>
        <source>The friction f turns mechanical energy into heat along the way s. Only the total energy is conserved:</source>
        <translation>Die Reibungskraft f wandelt auf dem Weg s mechanische Energie in Wärme um. Nur die Gesamtenergie bleibt erhalten:</translation>
    </message>
    <message>
        <source>A force acts from outside, so the momentum is not conserved. Impulse equals change of momentum:</source>
        <translation>Von außen wirkt eine Kraft, also bleibt der Impuls nicht erhalten. Kraftstoß gleich Impulsänderung:</translation>
    </message>
    <message>
        <source>Push, slope and friction add up to the force F. Impulse equals change of momentum:</source>
        <translation>Schub, Hangabtrieb und Reibung ergeben zusammen die Kraft F. Kraftstoß gleich Impulsänderung:</translation>
    </message>
    <message>
        <source>The mechanical energy changes by the work W of the push and of any friction:</source>
        <translation>Die mechanische Energie ändert sich um die Arbeit W des Schubs und der Reibung, falls sie wirkt:</translation>
    </message>
    <message>
        <source>A soft contact is under way. Its two forces are equal and opposite.</source>
        <translation>Ein weicher Kontakt ist im Gang. Seine beiden Kräfte sind gleich groß und entgegengesetzt.</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>phase</comment>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Coasting</source>
        <comment>phase</comment>
        <translation>Freie Fahrt</translation>
    </message>
    <message>
        <source>Swing</source>
        <comment>phase</comment>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Ascent</source>
        <comment>phase</comment>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Descent</source>
        <comment>phase</comment>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Sliding</source>
        <comment>phase</comment>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Push</source>
        <comment>phase</comment>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Collision</source>
        <comment>phase</comment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>%1: %2, from %3 on</source>
        <translation>%1: %2, ab %3</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>%1: %2, bei %3</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>It takes no time, so weight, friction and pushes give no impulse during it.</source>
        <translation>Er dauert keine Zeit, also geben Gewichtskraft, Reibung und Schub dabei keinen Kraftstoß.</translation>
    </message>
</context>
<context>
    <name>carom::PlaceTool</name>
    <message>
        <source>Add ball</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>Add cart</source>
        <translation>Wagen hinzufügen</translation>
    </message>
</context>
<context>
    <name>carom::Presentation</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>Gültige Ziffern</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
</context>
<context>
    <name>carom::ProblemText</name>
    <message>
        <source>The arena&apos;s width and height must be positive, from %1 m to %2 m.</source>
        <translation>Breite und Höhe des Aufbaus müssen positiv sein und zwischen %1 m und %2 m liegen.</translation>
    </message>
    <message>
        <source>The coefficient of restitution must be from 0 to 1.</source>
        <translation>Die Stoßzahl muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 balls.</source>
        <translation>Eine Szene fasst höchstens %1 Kugeln.</translation>
    </message>
    <message>
        <source>The mass of ball %1 must be positive, from %2 kg to %3 kg.</source>
        <translation>Die Masse von Kugel %1 muss positiv sein und zwischen %2 kg und %3 kg liegen.</translation>
    </message>
    <message>
        <source>The radius of ball %1 must be positive, from %2 m to %3 m.</source>
        <translation>Der Radius von Kugel %1 muss positiv sein und zwischen %2 m und %3 m liegen.</translation>
    </message>
    <message>
        <source>Ball %1 is too small for this arena, which may be at most %2 times its radius.</source>
        <translation>Kugel %1 ist zu klein für diesen Aufbau: Er darf höchstens das %2-Fache ihres Radius messen.</translation>
    </message>
    <message>
        <source>Ball %1 is too large for this wrap-around arena: it would meet itself.</source>
        <translation>Kugel %1 ist zu groß für diesen Aufbau mit verbundenen Rändern: Sie würde sich selbst treffen.</translation>
    </message>
    <message>
        <source>Ball %1 is too far away: coordinates end at %2 m.</source>
        <translation>Kugel %1 ist zu weit entfernt: Die Koordinaten enden bei %2 m.</translation>
    </message>
    <message>
        <source>There is too much energy: ball %1 could become faster than %2 m/s.</source>
        <translation>Die Energie ist zu groß: Kugel %1 könnte schneller als %2 m/s werden.</translation>
    </message>
    <message>
        <source>The masses of balls %1 differ too much: the largest ratio is %2.</source>
        <translation>Die Massen der Kugeln %1 sind zu verschieden: Ihr Verhältnis darf höchstens %2 betragen.</translation>
    </message>
    <message>
        <source>Ball %1 is fixed, so it cannot have a velocity.</source>
        <translation>Kugel %1 ist fixiert und kann daher keine Geschwindigkeit haben.</translation>
    </message>
    <message>
        <source>Ball %1 does not fit inside the walls.</source>
        <translation>Kugel %1 passt nicht zwischen die Wände.</translation>
    </message>
    <message>
        <source>Balls %1 would overlap.</source>
        <translation>Die Kugeln %1 würden sich überlappen.</translation>
    </message>
    <message>
        <source>Ball %1 is off the track, which runs along the middle of the arena.</source>
        <translation>Kugel %1 liegt neben der Fahrbahn, die durch die Mitte des Aufbaus verläuft.</translation>
    </message>
    <message>
        <source>Sticking together needs exactly two balls, neither of them fixed.</source>
        <translation>Zum Aneinanderhaften braucht es genau zwei Kugeln, von denen keine fixiert ist.</translation>
    </message>
    <message>
        <source>Sticking together needs an open arena.</source>
        <translation>Zum Aneinanderhaften muss der Aufbau offen sein.</translation>
    </message>
    <message>
        <source>Balls that stick together cannot be pushed apart by a spring.</source>
        <translation>Aneinander haftende Kugeln lassen sich nicht durch eine Feder trennen.</translation>
    </message>
    <message>
        <source>A spring needs two different balls of the scene, at least one of them free to move.</source>
        <translation>Eine Feder braucht zwei verschiedene Kugeln der Szene, von denen mindestens eine beweglich ist.</translation>
    </message>
    <message>
        <source>A spring needs a positive energy, and a time from 0 to %1 s.</source>
        <translation>Eine Feder braucht eine positive Energie und eine Zeit von 0 bis %1 s.</translation>
    </message>
    <message>
        <source>The spring between balls %1 cannot act: they do not touch, or neither can move away.</source>
        <translation>Die Feder zwischen den Kugeln %1 kann nicht wirken: Sie berühren sich nicht, oder keine kann ausweichen.</translation>
    </message>
    <message>
        <source>There is not enough room. Use fewer or smaller balls, or a larger arena.</source>
        <translation>Der Platz reicht nicht. Bitte weniger oder kleinere Kugeln oder einen größeren Aufbau wählen.</translation>
    </message>
    <message>
        <source>There is no ball %1.</source>
        <translation>Es gibt keine Kugel %1.</translation>
    </message>
    <message>
        <source>Ball %1 is jammed: it has no room to move, so its collisions never end.</source>
        <translation>Kugel %1 ist eingeklemmt: Sie hat keinen Platz, daher enden ihre Stöße nie.</translation>
    </message>
    <message>
        <source>Balls %1 are jammed: they have no room to move, so their collisions never end.</source>
        <translation>Die Kugeln %1 sind eingeklemmt: Sie haben keinen Platz, daher enden ihre Stöße nie.</translation>
    </message>
    <message>
        <source>This lesson does not allow that change.</source>
        <translation>Diese Lektion lässt die Änderung nicht zu.</translation>
    </message>
    <message>
        <source>That would be too many balls to make in the window. Choose a larger radius or a lower packing.</source>
        <translation>So viele Kugeln lassen sich im Fenster nicht erzeugen. Bitte einen größeren Radius oder einen kleineren Flächenanteil wählen.</translation>
    </message>
    <message>
        <source>The frame rate must be from %1 to %2 frames a second.</source>
        <translation>Die Schrittrate muss zwischen %1 und %2 Schritten pro Sekunde liegen.</translation>
    </message>
    <message>
        <source>A frame-by-frame method tests every pair in every frame, so it takes at most %1 balls.</source>
        <translation>Ein schrittweises Verfahren prüft in jedem Schritt jedes Paar und erlaubt daher höchstens %1 Kugeln.</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know only elastic collisions: no restitution below 1, no fixed balls, no sticking, no springs and no wrap-around.</source>
        <translation>Die schrittweisen Verfahren kennen nur elastische Stöße: keine Stoßzahl unter 1, keine fixierten Kugeln, kein Haften, keine Federn und keine verbundenen Ränder.</translation>
    </message>
    <message>
        <source>That does not fit the scene that the lesson starts from. Switch off “Follow the lesson” to see that scene and change it.</source>
        <translation>Das passt nicht zu der Szene, mit der die Lektion beginnt. Sie ist zu sehen und zu ändern, wenn „Durch die Lektion führen“ ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>The spring constant must be positive, from %1 N/m to %2 N/m.</source>
        <translation>Die Federkonstante muss positiv sein, von %1 N/m bis %2 N/m.</translation>
    </message>
    <message>
        <source>Soft contact is followed in small steps, so it takes at most %1 balls.</source>
        <translation>Weicher Kontakt wird in kleinen Schritten berechnet und erlaubt deshalb höchstens %1 Kugeln.</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no forces, so they cannot run soft contact.</source>
        <translation>Die schrittweisen Verfahren kennen keine Kräfte und können deshalb keinen weichen Kontakt berechnen.</translation>
    </message>
    <message>
        <source>A contact that ball %1 starts in does not fit the balls&apos; positions or the spring constant.</source>
        <translation>Ein Kontakt, in dem Kugel %1 startet, passt nicht zu den Orten der Kugeln oder zur Federkonstante.</translation>
    </message>
    <message>
        <source>The contact is too soft: ball %1 would sink into the wall by more than its radius. A spring constant of %2 N/m is enough.</source>
        <translation>Der Kontakt ist zu weich: Kugel %1 würde tiefer als ihr Radius in die Wand eindringen. Eine Federkonstante von %2 N/m reicht aus.</translation>
    </message>
    <message>
        <source>The contact is too soft: balls %1 would pass through each other. A spring constant of %2 N/m is enough.</source>
        <translation>Der Kontakt ist zu weich: Die Kugeln %1 würden einander durchdringen. Eine Federkonstante von %2 N/m reicht aus.</translation>
    </message>
    <message>
        <source>Ball %1 is squeezed, and vibrates too fast to follow. Choose a softer contact, or a rigid one.</source>
        <translation>Kugel %1 ist eingeklemmt und schwingt zu schnell für die Berechnung. Ein weicherer oder ein starrer Kontakt hilft.</translation>
    </message>
    <message>
        <source>Balls %1 are squeezed, and vibrate too fast to follow. Choose a softer contact, or a rigid one.</source>
        <translation>Die Kugeln %1 sind eingeklemmt und schwingen zu schnell für die Berechnung. Ein weicherer oder ein starrer Kontakt hilft.</translation>
    </message>
    <message>
        <source>The contact time must be positive. For a collision that takes no time, choose Rigid.</source>
        <translation>Die Stoßdauer muss positiv sein. Für einen Stoß ohne Dauer „Starr“ wählen.</translation>
    </message>
    <message>
        <source>The mass of cart %1 must be positive, from %2 kg to %3 kg.</source>
        <translation>Die Masse von Wagen %1 muss positiv sein, von %2 kg bis %3 kg.</translation>
    </message>
    <message>
        <source>The length of cart %1 must be positive, from %2 m to %3 m.</source>
        <translation>Die Länge von Wagen %1 muss positiv sein, von %2 m bis %3 m.</translation>
    </message>
    <message>
        <source>There is too much energy: cart %1 could become faster than %2 m/s.</source>
        <translation>Die Energie ist zu groß: Wagen %1 könnte schneller als %2 m/s werden.</translation>
    </message>
    <message>
        <source>The masses of carts %1 differ too much: the largest ratio is %2.</source>
        <translation>Die Massen der Wagen %1 sind zu verschieden: Das größte Verhältnis ist %2.</translation>
    </message>
    <message>
        <source>Cart %1 is fixed, so it cannot have a velocity.</source>
        <translation>Wagen %1 ist fest und kann daher keine Geschwindigkeit haben.</translation>
    </message>
    <message>
        <source>Cart %1 does not fit between the walls.</source>
        <translation>Wagen %1 passt nicht zwischen die Wände.</translation>
    </message>
    <message>
        <source>Carts %1 would overlap.</source>
        <translation>Die Wagen %1 würden sich überlappen.</translation>
    </message>
    <message>
        <source>The spring between carts %1 cannot act: they do not touch, or neither can move away.</source>
        <translation>Die Feder zwischen den Wagen %1 kann nicht wirken: Sie berühren sich nicht, oder keiner kann ausweichen.</translation>
    </message>
    <message>
        <source>Cart %1 is jammed: it has no room to move, so its collisions never end.</source>
        <translation>Wagen %1 ist eingeklemmt: Er hat keinen Platz, sich zu bewegen, daher enden seine Stöße nie.</translation>
    </message>
    <message>
        <source>Carts %1 are jammed: they have no room to move, so their collisions never end.</source>
        <translation>Die Wagen %1 sind eingeklemmt: Sie haben keinen Platz, sich zu bewegen, daher enden ihre Stöße nie.</translation>
    </message>
    <message>
        <source>The contact is too soft: cart %1 would be pressed into the wall by more than half its length. A spring constant of %2 N/m is enough.</source>
        <translation>Der Kontakt ist zu weich: Wagen %1 würde um mehr als seine halbe Länge in die Wand gedrückt. Eine Federkonstante von %2 N/m genügt.</translation>
    </message>
    <message>
        <source>The contact is too soft: carts %1 would pass through each other. A spring constant of %2 N/m is enough.</source>
        <translation>Der Kontakt ist zu weich: Die Wagen %1 würden einander durchdringen. Eine Federkonstante von %2 N/m genügt.</translation>
    </message>
    <message>
        <source>Balls %1 touch, and collide more often at one instant than can be computed. Use fewer balls, or masses that differ less.</source>
        <translation>Die Kugeln %1 berühren sich und stoßen in einem Augenblick öfter, als sich berechnen lässt. Weniger Kugeln oder ähnlichere Massen helfen.</translation>
    </message>
    <message>
        <source>Slopes, friction, bumpers, pushes, threads and a single wall need a track.</source>
        <translation>Neigungen, Reibung, Puffer, Schubkräfte, Fäden und eine einzelne Wand gibt es nur auf einer Fahrbahn.</translation>
    </message>
    <message>
        <source>With couplers, sections, bumpers, pushes, threads or a single wall, a track takes at most %1 carts, and %2 parts of each kind.</source>
        <translation>Mit Kupplungen, Abschnitten, Puffern, Schubkräften, Fäden oder einer einzelnen Wand fasst eine Fahrbahn höchstens %1 Wagen und %2 Teile jeder Art.</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no slopes, friction, bumpers, pushes, threads or single wall.</source>
        <translation>Die Bild-für-Bild-Verfahren kennen weder Neigungen noch Reibung, Puffer, Schubkräfte, Fäden oder eine einzelne Wand.</translation>
    </message>
    <message>
        <source>Gravity must be from 0 to %1 m/s².</source>
        <translation>Die Fallbeschleunigung muss zwischen 0 und %1 m/s² liegen.</translation>
    </message>
    <message>
        <source>A section needs a positive length, a slope from −90° to 90°, and a coefficient of friction from 0 to %1.</source>
        <translation>Ein Abschnitt braucht eine positive Länge, eine Neigung von −90° bis 90° und eine Reibungszahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>A wrap-around track must end at the height at which it begins.</source>
        <translation>Eine umlaufende Fahrbahn muss auf der Höhe enden, auf der sie beginnt.</translation>
    </message>
    <message>
        <source>There can be no bumper between carts %1: it needs two different carts of the scene that have no other.</source>
        <translation>Zwischen den Wagen %1 kann kein Puffer sein: Er braucht zwei verschiedene Wagen der Szene, die noch keinen gemeinsamen haben.</translation>
    </message>
    <message>
        <source>The bumper between carts %1 needs a restitution from 0 to 1, and a spring constant from %2 N/m to %3 N/m.</source>
        <translation>Der Puffer zwischen den Wagen %1 braucht eine Stoßzahl von 0 bis 1 und eine Federkonstante von %2 N/m bis %3 N/m.</translation>
    </message>
    <message>
        <source>There is no cart %1 to push.</source>
        <translation>Es gibt keinen Wagen %1, auf den die Kraft wirken könnte.</translation>
    </message>
    <message>
        <source>A push on cart %1 needs a force, and must end after it begins, between 0 and %2 s.</source>
        <translation>Eine Schubkraft auf Wagen %1 braucht einen Wert und muss nach ihrem Beginn enden, zwischen 0 und %2 s.</translation>
    </message>
    <message>
        <source>Ball %1 needs a thread of positive length, at most a quarter of a wrap-around track.</source>
        <translation>Kugel %1 braucht einen Faden positiver Länge, höchstens ein Viertel einer umlaufenden Fahrbahn.</translation>
    </message>
    <message>
        <source>The thread of ball %1 would slacken: above its pivot, the ball is too slow to keep it taut.</source>
        <translation>Der Faden von Kugel %1 würde schlaff: Oberhalb der Aufhängung ist die Kugel zu langsam, um ihn gespannt zu halten.</translation>
    </message>
    <message>
        <source>On a wrap-around track, ball %1 cannot swing above its pivot. Choose other ends for the track.</source>
        <translation>Auf einer umlaufenden Fahrbahn kann Kugel %1 nicht über ihre Aufhängung hinaus schwingen. Andere Ränder helfen.</translation>
    </message>
    <message>
        <source>Balls %1 meet. Carom cannot follow that collision, because a ball that has swung above its pivot has left the order along the track.</source>
        <translation>Die Kugeln %1 treffen aufeinander. Carom kann diesen Stoß nicht verfolgen, weil eine Kugel über ihre Aufhängung hinaus geschwungen ist und so die Reihenfolge auf der Fahrbahn verlassen hat.</translation>
    </message>
    <message>
        <source>Ball %1 reaches a wall. Carom cannot follow that collision, because a ball that has swung above its pivot has left the order along the track.</source>
        <translation>Kugel %1 erreicht eine Wand. Carom kann diesen Stoß nicht verfolgen, weil eine Kugel über ihre Aufhängung hinaus geschwungen ist und so die Reihenfolge auf der Fahrbahn verlassen hat.</translation>
    </message>
    <message>
        <source>No place on the track has that height.</source>
        <translation>Keine Stelle der Fahrbahn hat diese Höhe.</translation>
    </message>
    <message>
        <source>The track has no such section, bumper or push.</source>
        <translation>Die Fahrbahn hat keinen solchen Abschnitt, Puffer oder Schub.</translation>
    </message>
    <message>
        <source>the slopes</source>
        <translation>die Neigungen</translation>
    </message>
    <message>
        <source>the friction</source>
        <translation>die Reibung</translation>
    </message>
    <message>
        <source>the couplers</source>
        <translation>die Kupplungen</translation>
    </message>
    <message>
        <source>the bumpers</source>
        <translation>die Puffer</translation>
    </message>
    <message>
        <source>the pushes</source>
        <translation>die Schubkräfte</translation>
    </message>
    <message>
        <source>the threads</source>
        <translation>die Fäden</translation>
    </message>
    <message>
        <source>the single wall</source>
        <translation>die einzelne Wand</translation>
    </message>
    <message>
        <source>Leaving the track drops %1.</source>
        <translation>Ohne Fahrbahn entfällt Folgendes: %1.</translation>
    </message>
    <message>
        <source>A change by hand names a ball that is not there, or changes what must stay the same throughout a run.</source>
        <translation>Ein Eingriff von Hand nennt eine Kugel, die es nicht gibt, oder ändert etwas, das während des ganzen Ablaufs gleich bleiben muss.</translation>
    </message>
    <message>
        <source>There are more changes by hand than a run of so many balls can keep.</source>
        <translation>Es gibt mehr Eingriffe von Hand, als ein Ablauf mit so vielen Kugeln speichern kann.</translation>
    </message>
    <message>
        <source>Ball %1 would grow too large for the room that is left. To change only its mass, switch off “Size follows mass” under More.</source>
        <translation>Kugel %1 würde zu groß für den freien Platz. Um nur ihre Masse zu ändern, schalten Sie unter „Mehr“ die Option „Größe folgt der Masse“ aus.</translation>
    </message>
    <message>
        <source>Drawn walls, a rough table, the view from the side and a ring need the plane, not a track.</source>
        <translation>Gezeichnete Wände, ein rauer Tisch, die Seitenansicht und ein Ring brauchen die Ebene, keine Fahrbahn.</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no drawn walls, rough table or gravity.</source>
        <translation>Die schrittweisen Verfahren kennen keine gezeichneten Wände, keinen rauen Tisch und keine Schwerkraft.</translation>
    </message>
    <message>
        <source>In the plane, balls cannot stick together with drawn walls, a rough table or gravity. Use an elasticity of 0.</source>
        <translation>In der Ebene können Kugeln nicht zusammenhaften, wenn es gezeichnete Wände, Reibung oder Schwerkraft gibt. Die Stoßzahl 0 ist möglich.</translation>
    </message>
    <message>
        <source>The coefficient of friction must be from 0 to %1.</source>
        <translation>Die Reibungszahl muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>Seen from the side, the plane is no table, and so can have no friction.</source>
        <translation>Von der Seite gesehen ist die Ebene kein Tisch und kann daher keine Reibung haben.</translation>
    </message>
    <message>
        <source>Seen from the side, the arena cannot wrap around: a ball would fall for ever.</source>
        <translation>Von der Seite gesehen können die Ränder nicht verbunden sein: Eine Kugel würde ewig fallen.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 walls.</source>
        <translation>Eine Szene kann höchstens %1 Wände enthalten.</translation>
    </message>
    <message>
        <source>With gravity or a rough table, a scene can hold at most %1 balls, and at most %2 that lose energy and fall into a heap.</source>
        <translation>Mit Schwerkraft oder rauem Tisch kann eine Szene höchstens %1 Kugeln enthalten, und höchstens %2, die Energie verlieren und zu einem Haufen fallen.</translation>
    </message>
    <message>
        <source>The masses of balls %1 differ too much: with gravity or a rough table, the largest ratio is %2.</source>
        <translation>Die Massen der Kugeln %1 sind zu verschieden: Mit Schwerkraft oder rauem Tisch ist das größte Verhältnis %2.</translation>
    </message>
    <message>
        <source>The ring needs a place and a positive radius.</source>
        <translation>Der Ring braucht einen Ort und einen positiven Radius.</translation>
    </message>
    <message>
        <source>Wall %1 reaches too far beyond the arena.</source>
        <translation>Wand %1 reicht zu weit über den Aufbau hinaus.</translation>
    </message>
    <message>
        <source>Wall %1 has no length: its two ends must differ.</source>
        <translation>Wand %1 hat keine Länge: Ihre beiden Enden müssen verschieden sein.</translation>
    </message>
    <message>
        <source>Wall %1 would go through ball %2.</source>
        <translation>Wand %1 würde durch Kugel %2 gehen.</translation>
    </message>
    <message>
        <source>There is no wall %1.</source>
        <translation>Es gibt keine Wand %1.</translation>
    </message>
    <message>
        <source>Too many balls lie on each other. A heap can have about %1.</source>
        <translation>Zu viele Kugeln liegen aufeinander. Ein Haufen kann etwa %1 haben.</translation>
    </message>
    <message>
        <source>the drawn walls</source>
        <translation>die gezeichneten Wände</translation>
    </message>
    <message>
        <source>the view from the side</source>
        <translation>die Seitenansicht</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>der Ring</translation>
    </message>
    <message>
        <source>Leaving the plane drops %1.</source>
        <translation>Ohne die Ebene entfällt Folgendes: %1.</translation>
    </message>
    <message>
        <source>The model follows the measurement. To change it, choose “Go on as a scene”.</source>
        <translation>Das Modell folgt der Messung. Ändern lässt es sich nach „Als Szene fortsetzen“.</translation>
    </message>
</context>
<context>
    <name>carom::QuantityBox</name>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>At the end of the run</source>
        <translation>Am Ende des Ablaufs</translation>
    </message>
    <message>
        <source>Changes and losses</source>
        <translation>Änderungen und Verluste</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>A formula…</source>
        <translation>Eine Formel …</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
</context>
<context>
    <name>carom::QuantityList</name>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Verlust an kinetischer Energie</translation>
    </message>
    <message>
        <source>Share of the kinetic energy lost</source>
        <translation>Verlorener Anteil der kinetischen Energie</translation>
    </message>
    <message>
        <source>%1: change</source>
        <translation>%1: Änderung</translation>
    </message>
    <message>
        <source>Size of the impulse on %1</source>
        <translation>Betrag des Kraftstoßes auf %1</translation>
    </message>
    <message>
        <source>Change of the kinetic energy since the start</source>
        <translation>Änderung der kinetischen Energie seit dem Start</translation>
    </message>
    <message>
        <source>Energy converted in collisions</source>
        <translation>In Stößen umgewandelte Energie</translation>
    </message>
</context>
<context>
    <name>carom::QuestionForm</name>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Eine Auswahl</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A velocity arrow</source>
        <translation>Ein Geschwindigkeitspfeil</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlantworten</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>Die Simulation endet</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Art der Antwort</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>What is given, and what is asked?</source>
        <translation>Was ist gegeben, was ist gesucht?</translation>
    </message>
    <message>
        <source>The scene has changed, but the right choice is the same</source>
        <translation>Die Szene wurde geändert, die richtige Antwort bleibt</translation>
    </message>
    <message>
        <source>Shown after the run</source>
        <translation>Erscheint nach dem Ablauf</translation>
    </message>
    <message>
        <source>The law&apos;s equation, then the numbers</source>
        <translation>Die Gleichung des Gesetzes, dann die Zahlen</translation>
    </message>
    <message>
        <source>At the deepest point of a soft contact</source>
        <translation>Bei der stärksten Stauchung eines weichen Stoßes</translation>
    </message>
    <message>
        <source>As in the whole lesson</source>
        <translation>Wie in der ganzen Lektion</translation>
    </message>
    <message>
        <source>A challenge: change the start to reach a goal</source>
        <translation>Knobelaufgabe: Startwerte ändern, Ziel erreichen</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Change first</source>
        <translation>Vorher ändern</translation>
    </message>
    <message>
        <source>These values hold from this question on.</source>
        <translation>Diese Werte gelten ab dieser Frage.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no axes</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Position against time</source>
        <translation>Zeit-Ort-Diagramm</translation>
    </message>
    <message>
        <source>Velocity against time</source>
        <translation>Zeit-Geschwindigkeit-Diagramm</translation>
    </message>
    <message>
        <source>Momentum against time</source>
        <translation>Zeit-Impuls-Diagramm</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Zeit-Energie-Diagramm</translation>
    </message>
    <message>
        <source>Force against time</source>
        <translation>Zeit-Kraft-Diagramm</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Wie zuvor</translation>
    </message>
    <message>
        <source>If an edit breaks this, the question says that its wording no longer fits.</source>
        <translation>Verletzt eine Änderung dies, meldet die Frage, dass ihr Wortlaut nicht mehr passt.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Shown as “?”</source>
        <translation>Als „?“ gezeigt</translation>
    </message>
    <message>
        <source>Wording assumes</source>
        <translation>Voraussetzung</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Axes to sketch on</source>
        <translation>Achsen zum Skizzieren</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Choose a start value…</source>
        <translation>Startwert wählen …</translation>
    </message>
    <message>
        <source>More: replies, working, hidden values, end of the run, charts</source>
        <translation>Mehr: Hinweise, Rechenweg, verdeckte Werte, Ende, Diagramme</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
</context>
<context>
    <name>carom::RailTool</name>
    <message>
        <source>Change slope</source>
        <translation>Neigung ändern</translation>
    </message>
</context>
<context>
    <name>carom::RecordingDraft</name>
    <message>
        <source>The recording is too large. It may have at most %1 rows, %2 runs, %3 columns of times and positions, %4 values and %5 MB.</source>
        <translation>Die Messreihe ist zu groß. Möglich sind höchstens %1 Zeilen, %2 Versuche, %3 Spalten mit Zeiten und Orten, %4 Werte und %5 MB.</translation>
    </message>
    <message>
        <source>The recording has times, but no positions. Carom finds the velocities itself, from columns such as “x1 (m)” and “x2 (m)”.</source>
        <translation>Die Messreihe enthält Zeiten, aber keine Orte. Carom bestimmt die Geschwindigkeiten selbst, aus Spalten wie „x1 (m)“ und „x2 (m)“.</translation>
    </message>
    <message>
        <source>A recording needs positions at more than one time.</source>
        <translation>Eine Messreihe braucht Orte zu mehr als einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>The recording seems to have more than two bodies. The first two were chosen.</source>
        <translation>Die Messreihe scheint mehr als zwei Körper zu enthalten. Die ersten beiden wurden gewählt.</translation>
    </message>
</context>
<context>
    <name>carom::RecordingTable</name>
    <message>
        <source>The unit “%1” does not go with the “%2” of the same column.</source>
        <translation>Die Einheit „%1“ passt nicht zu „%2“ in derselben Spalte.</translation>
    </message>
    <message>
        <source>This line and many others have no time.</source>
        <translation>In dieser und vielen weiteren Zeilen fehlt die Zeit.</translation>
    </message>
    <message>
        <source>There are more cells than headings. Is a decimal comma being taken for a separator?</source>
        <translation>Es gibt mehr Zellen als Überschriften. Wird ein Dezimalkomma als Trennzeichen gelesen?</translation>
    </message>
    <message>
        <source>The time “%1” is earlier than the one before it. If another run or body begins here, number them in a column “Run” or “Body”.</source>
        <translation>Die Zeit „%1“ liegt vor der vorigen. Falls hier ein anderer Versuch oder Körper beginnt, bitte in einer Spalte „Versuch“ oder „Körper“ nummerieren.</translation>
    </message>
    <message>
        <source>Lines without a time were left out. The first is line %1.</source>
        <translation>Zeilen ohne Zeit wurden ausgelassen. Die erste ist Zeile %1.</translation>
    </message>
    <message>
        <source>Many rows have the same time. If they are of different bodies, number these in a column “Body”.</source>
        <translation>Viele Zeilen haben dieselbe Zeit. Falls sie zu verschiedenen Körpern gehören, diese bitte in einer Spalte „Körper“ nummerieren.</translation>
    </message>
</context>
<context>
    <name>carom::Recovery</name>
    <message>
        <source>No safety copy of unsaved work can be kept. %1</source>
        <translation>Von der ungespeicherten Arbeit lässt sich keine Sicherungskopie anlegen. %1</translation>
    </message>
    <message>
        <source>Another window has taken it.</source>
        <translation>Ein anderes Fenster hat sie übernommen.</translation>
    </message>
</context>
<context>
    <name>carom::RecoveryDialog</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Choose your own work. That of others is kept for them.</source>
        <translation>Wähle deine eigene Arbeit. Die der anderen bleibt für sie aufbewahrt.</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>This work will be lost for good:</source>
        <translation>Diese Arbeit geht endgültig verloren:</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Counted hands</source>
        <translation>Abstimmungen</translation>
    </message>
</context>
<context>
    <name>carom::Remote</name>
    <message>
        <source>The remote’s back button opens the lessons.</source>
        <translation>Die Zurück-Taste der Fernbedienung öffnet die Lektionen.</translation>
    </message>
</context>
<context>
    <name>carom::ResizeTool</name>
    <message>
        <source>Change size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>%1; the mass follows</source>
        <translation>%1; die Masse folgt</translation>
    </message>
</context>
<context>
    <name>carom::ResultTabs</name>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Trials (%1)</source>
        <translation>Versuche (%1)</translation>
    </message>
    <message>
        <source>The run before this change is kept as a trial.</source>
        <translation>Der Ablauf vor dieser Änderung bleibt als Versuch erhalten.</translation>
    </message>
    <message>
        <source>Compare the trials</source>
        <translation>Versuche vergleichen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>carom::ResultsReader</name>
    <message>
        <source>It holds no answers. They are saved once the student has typed a name.</source>
        <translation>Sie enthält keine Antworten. Diese werden erst gespeichert, wenn ein Name eingetragen ist.</translation>
    </message>
    <message>
        <source>Goal met</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Goal not met</source>
        <translation>Ziel nicht erreicht</translation>
    </message>
    <message>
        <source>Its questions are not those of the other files.</source>
        <translation>Ihre Fragen sind nicht die der anderen Dateien.</translation>
    </message>
    <message>
        <source>It belongs to another lesson, “%1”.</source>
        <translation>Sie gehört zu einer anderen Lektion: „%1“.</translation>
    </message>
    <message>
        <source>It holds no answers and no trials.</source>
        <translation>Sie enthält weder Antworten noch Versuche.</translation>
    </message>
</context>
<context>
    <name>carom::ResultsTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1: first answer</source>
        <translation>%1: erste Antwort</translation>
    </message>
    <message>
        <source>%1: first is right</source>
        <translation>%1: erste ist richtig</translation>
    </message>
    <message>
        <source>%1: later answer</source>
        <translation>%1: spätere Antwort</translation>
    </message>
    <message>
        <source>%1: later is right</source>
        <translation>%1: spätere ist richtig</translation>
    </message>
    <message>
        <source>Right at first</source>
        <translation>Anfangs richtig</translation>
    </message>
    <message>
        <source>Right in the end</source>
        <translation>Am Ende richtig</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Answers with own values</source>
        <translation>Antworten mit eigenen Werten</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Verändert</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Momentum before (kg·m/s)</source>
        <translation>Impuls vorher (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum after (kg·m/s)</source>
        <translation>Impuls nachher (kg·m/s)</translation>
    </message>
    <message>
        <source>Change of momentum (%)</source>
        <translation>Impulsänderung (%)</translation>
    </message>
    <message>
        <source>Kinetic energy before (J)</source>
        <translation>Kinetische Energie vorher (J)</translation>
    </message>
    <message>
        <source>Kinetic energy after (J)</source>
        <translation>Kinetische Energie nachher (J)</translation>
    </message>
</context>
<context>
    <name>carom::RowList</name>
    <message>
        <source>Delete this line</source>
        <translation>Diese Zeile löschen</translation>
    </message>
</context>
<context>
    <name>carom::RulesText</name>
    <message>
        <source>walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>keine Wände</translation>
    </message>
    <message>
        <source>wrap-around</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>By frames: run on</source>
        <translation>Schrittweise: weiterlaufen</translation>
    </message>
    <message>
        <source>By frames: push apart</source>
        <translation>Schrittweise: trennen</translation>
    </message>
    <message>
        <source>By frames: detect only</source>
        <translation>Schrittweise: nur erkennen</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>haften</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>prallen ab</translation>
    </message>
    <message>
        <source>fixed: %1</source>
        <translation>fixiert: %1</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>weich</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>starr</translation>
    </message>
    <message>
        <source>one wall</source>
        <translation>eine Wand</translation>
    </message>
    <message>
        <source>bumper %1: %2, %3</source>
        <translation>Puffer %1: %2, %3</translation>
    </message>
    <message>
        <source>spring: %1</source>
        <translation>Feder: %1</translation>
    </message>
    <message>
        <source>on a thread: %1</source>
        <translation>am Faden: %1</translation>
    </message>
    <message>
        <source>sections: %1</source>
        <translation>Abschnitte: %1</translation>
    </message>
    <message>
        <source>pushes: %1</source>
        <translation>Schubkräfte: %1</translation>
    </message>
    <message>
        <source>starts in contact (%1)</source>
        <translation>beginnt im Kontakt (%1)</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
</context>
<context>
    <name>carom::RunsPlot</name>
    <message>
        <source>Plot of all runs</source>
        <translation>Diagramm aller Versuche</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 nachher</translation>
    </message>
    <message>
        <source>This chart needs the masses.</source>
        <translation>Dieses Diagramm braucht die Massen.</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 vorher</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
</context>
<context>
    <name>carom::SceneFormat</name>
    <message>
        <source>“color” must look like “#0072b2”.</source>
        <translation>„color“ muss die Form „#0072b2“ haben.</translation>
    </message>
    <message>
        <source>“balls” must name two balls of the scene, or one at a wall.</source>
        <translation>„balls“ muss zwei Kugeln der Szene nennen, oder eine an einer Wand.</translation>
    </message>
    <message>
        <source>“balls” must be the numbers of two carts.</source>
        <translation>„balls“ muss die Nummern zweier Wagen enthalten.</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Feder %1</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>Bumper %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>Schubkraft %1</translation>
    </message>
    <message>
        <source>Contact %1</source>
        <translation>Kontakt %1</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>A file can hold %1 trials of up to %2 balls.</source>
        <translation>Eine Datei fasst %1 Versuche mit bis zu %2 Kugeln.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>This is not a Carom scene: “format” must be “%1”.</source>
        <translation>Das ist keine Carom-Szene: „format“ muss „%1“ sein.</translation>
    </message>
    <message>
        <source>This file was made by a newer Carom (format version %1). Update Carom to open it.</source>
        <translation>Diese Datei stammt aus einem neueren Carom (Formatversion %1). Zum Öffnen bitte Carom aktualisieren.</translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation>Die Formatversion %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>“seconds” must be a positive time.</source>
        <translation>„seconds“ muss eine positive Zeit sein.</translation>
    </message>
    <message>
        <source>“time” must not be negative, or earlier than that of the change before.</source>
        <translation>„time“ darf weder negativ sein noch vor der Zeit des vorigen Eingriffs liegen.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Eingriff %1</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
</context>
<context>
    <name>carom::SceneOpener</name>
    <message>
        <source>Open a scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>There are no balls on the clipboard.</source>
        <translation>In der Zwischenablage sind keine Kugeln.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>„%1“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Separate the balls</source>
        <translation>Kugeln trennen</translation>
    </message>
    <message>
        <source>Separating the balls…</source>
        <translation>Die Kugeln werden getrennt …</translation>
    </message>
    <message>
        <source>Paste a table of balls</source>
        <translation>Tabelle mit Kugeln einfügen</translation>
    </message>
    <message>
        <source>These balls do not move along one line, so the track was switched off.</source>
        <translation>Diese Kugeln bewegen sich nicht auf einer Linie, daher wurde die Fahrbahn ausgeschaltet.</translation>
    </message>
    <message>
        <source>Sticking together was switched off: it needs exactly two balls, neither of them fixed.</source>
        <translation>Das Aneinanderhaften wurde ausgeschaltet: Es braucht genau zwei Kugeln, von denen keine fixiert ist.</translation>
    </message>
    <message>
        <source>The springs went with the earlier balls.</source>
        <translation>Die Federn wurden mit den bisherigen Kugeln entfernt.</translation>
    </message>
    <message>
        <source>“%1” is open, with these remarks:</source>
        <translation>„%1“ wurde geöffnet. Hinweise:</translation>
    </message>
    <message>
        <source>Unsaved work was recovered.</source>
        <translation>Ungespeicherte Arbeit wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>Ungespeicherte Arbeit ließ sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Wiederherstellen …</translation>
    </message>
    <message>
        <source>This work was recovered in full. The File menu lists other unsaved work.</source>
        <translation>Diese Arbeit wurde vollständig wiederhergestellt. Andere ungespeicherte Arbeiten stehen im Menü „Datei“.</translation>
    </message>
    <message>
        <source>Carom has kept unsaved work.</source>
        <translation>Carom hat ungespeicherte Arbeit aufbewahrt.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Scenes, tables and recordings</source>
        <translation>Szenen, Tabellen und Messreihen</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Messreihe öffnen</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Messreihen</translation>
    </message>
    <message>
        <source>It is no recording, so it cannot be opened together with others.</source>
        <translation>Das ist keine Messreihe. Sie lässt sich daher nicht zusammen mit anderen öffnen.</translation>
    </message>
    <message>
        <source>Add a recording</source>
        <translation>Messreihe hinzufügen</translation>
    </message>
    <message>
        <source>The recording was added to the runs.</source>
        <translation>Die Messreihe wurde zu den Versuchen hinzugefügt.</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Versuch hinzufügen</translation>
    </message>
    <message>
        <source>The measurement would become too large. File &gt; Open begins a new one.</source>
        <translation>Die Messung würde zu groß. Datei &gt; Öffnen beginnt eine neue.</translation>
    </message>
</context>
<context>
    <name>carom::SceneSaver</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>“%1” may be newer than this recovered work.</source>
        <translation>„%1“ ist vielleicht neuer als diese wiederhergestellte Arbeit.</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program.</source>
        <translation>„%1“ wurde von einem anderen Fenster oder Programm geändert.</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Carom scenes</source>
        <translation>Carom-Szenen</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>The scene has changes that are not saved. Save them?</source>
        <translation>Die Szene enthält ungespeicherte Änderungen. Sollen sie gespeichert werden?</translation>
    </message>
    <message>
        <source>“%1” was saved.</source>
        <translation>„%1“ wurde gespeichert.</translation>
    </message>
    <message>
        <source>Save your work</source>
        <translation>Deine Arbeit speichern</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>“%1” may be the whole class’s file, so your work is not written into it.</source>
        <translation>„%1“ ist vielleicht die Datei der ganzen Klasse. Deine Arbeit wird deshalb nicht darin gespeichert.</translation>
    </message>
    <message>
        <source>“%1” holds the work of “%2”, so it is not replaced.</source>
        <translation>„%1“ enthält die Arbeit von „%2“ und wird deshalb nicht ersetzt.</translation>
    </message>
    <message>
        <source>Choose another name for your file.</source>
        <translation>Wähle einen anderen Namen für deine Datei.</translation>
    </message>
    <message>
        <source>The work of “%1” is not saved. Save it?</source>
        <translation>Die Arbeit von „%1“ ist nicht gespeichert. Soll sie gespeichert werden?</translation>
    </message>
    <message>
        <source>The answers and the changes to the scene are not saved. Save them?</source>
        <translation>Die Antworten und die Änderungen an der Szene sind nicht gespeichert. Sollen sie gespeichert werden?</translation>
    </message>
    <message>
        <source>The answers are not saved. Save them?</source>
        <translation>Die Antworten sind nicht gespeichert. Sollen sie gespeichert werden?</translation>
    </message>
    <message>
        <source>The file to hand in is now “%1”.</source>
        <translation>Abzugeben ist jetzt die Datei „%1“.</translation>
    </message>
    <message>
        <source>Do not hand in “%1”. It stays as it was, under the name “%2”.</source>
        <translation>Gib „%1“ nicht ab. Diese Datei bleibt, wie sie war, mit dem Namen „%2“.</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>Aufbewahren</translation>
    </message>
    <message>
        <source>“Keep for later” loses nothing: the work is then listed under File &gt; Recover unsaved work.</source>
        <translation>Mit „Aufbewahren“ geht nichts verloren: Die Arbeit steht dann unter Datei &gt; Ungespeicherte Arbeit wiederherstellen.</translation>
    </message>
    <message>
        <source>Discard for good</source>
        <translation>Endgültig verwerfen</translation>
    </message>
    <message>
        <source>The work could not be kept. It is still open.</source>
        <translation>Die Arbeit konnte nicht aufbewahrt werden. Sie ist noch geöffnet.</translation>
    </message>
    <message>
        <source>The measurement is not saved. Save it?</source>
        <translation>Die Messung ist nicht gespeichert. Speichern?</translation>
    </message>
</context>
<context>
    <name>carom::SceneTable</name>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Type one outcome for each start value that is sought.</source>
        <translation>Bitte für jeden gesuchten Anfangswert ein Ergebnis eingeben.</translation>
    </message>
    <message>
        <source>Mark one start value with ? for each outcome that is typed.</source>
        <translation>Bitte für jedes eingegebene Ergebnis einen Anfangswert mit ? markieren.</translation>
    </message>
    <message>
        <source>Type ? for a start value that is sought, and the outcome that is known.</source>
        <translation>Für einen gesuchten Anfangswert ? eingeben, dazu das bekannte Ergebnis.</translation>
    </message>
    <message>
        <source>The scene has changed. Type a value again to search anew.</source>
        <translation>Die Szene hat sich geändert. Für eine neue Suche bitte einen Wert erneut eingeben.</translation>
    </message>
    <message>
        <source>Found: %1. The run then gives %2.</source>
        <translation>Gefunden: %1. Damit ergibt sich %2.</translation>
    </message>
    <message>
        <source>Many other values fit too.</source>
        <translation>Viele andere Werte passen ebenfalls.</translation>
    </message>
    <message>
        <source>A speed cannot be negative. For a value with a sign, choose a velocity.</source>
        <translation>Ein Betrag kann nicht negativ sein. Für einen Wert mit Vorzeichen bitte eine Geschwindigkeit wählen.</translation>
    </message>
    <message>
        <source>Edit the task</source>
        <translation>Aufgabe ändern</translation>
    </message>
    <message>
        <source>At most three start values can be sought, from as many outcomes.</source>
        <translation>Höchstens drei Anfangswerte können gesucht sein, aus ebenso vielen Ergebnissen.</translation>
    </message>
    <message>
        <source>Trying values…</source>
        <translation>Werte werden ausprobiert …</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>Wert finden</translation>
    </message>
</context>
<context>
    <name>carom::SidePanel</name>
    <message>
        <source>The editor shows the values in the lab frame.</source>
        <translation>Der Editor zeigt die Werte im Laborsystem.</translation>
    </message>
    <message>
        <source>%1: place, size, name</source>
        <translation>%1: Ort, Größe, Name</translation>
    </message>
    <message>
        <source>Track: walls, length, spring</source>
        <translation>Fahrbahn: Wände, Länge, Feder</translation>
    </message>
    <message>
        <source>Arena: walls, size, spring</source>
        <translation>Aufbau: Wände, Größe, Feder</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Ramp, friction, thread, push</source>
        <translation>Rampe, Reibung, Faden, Kraft</translation>
    </message>
    <message>
        <source>Drawn walls, ring</source>
        <translation>Gezeichnete Wände, Ring</translation>
    </message>
</context>
<context>
    <name>carom::SideTool</name>
    <message>
        <source>Resize arena</source>
        <translation>Größe des Aufbaus ändern</translation>
    </message>
</context>
<context>
    <name>carom::SolutionPanel</name>
    <message>
        <source>Phases %1 to %2 are left out. Turn the clock back to see them.</source>
        <translation>Die Phasen %1 bis %2 sind weggelassen. Stelle die Uhr zurück, um sie zu sehen.</translation>
    </message>
    <message>
        <source>The other collisions of this moment are left out.</source>
        <translation>Die übrigen Stöße dieses Augenblicks sind weggelassen.</translation>
    </message>
    <message>
        <source>There has been no collision yet.</source>
        <translation>Es gab noch keinen Stoß.</translation>
    </message>
    <message>
        <source>By components</source>
        <translation>In Komponenten</translation>
    </message>
    <message>
        <source>As vectors</source>
        <translation>Mit Vektoren</translation>
    </message>
    <message>
        <source>Close the working</source>
        <translation>Rechenweg schließen</translation>
    </message>
    <message>
        <source>Numbers are in kg, m and s.</source>
        <translation>Zahlenwerte in kg, m und s.</translation>
    </message>
    <message>
        <source>Phase by phase, up to the time on the clock</source>
        <translation>Phase für Phase, bis zur angezeigten Zeit</translation>
    </message>
    <message>
        <source>The last collision was before a change by hand.</source>
        <translation>Der letzte Stoß war vor einem Eingriff von Hand.</translation>
    </message>
</context>
<context>
    <name>carom::Spoken</name>
    <message>
        <source>A track at t = %1. Number of carts: %2.</source>
        <translation>Eine Fahrbahn bei t = %1. Anzahl der Wagen: %2.</translation>
    </message>
    <message>
        <source>A plane at t = %1. Number of balls: %2.</source>
        <translation>Eine Ebene bei t = %1. Anzahl der Kugeln: %2.</translation>
    </message>
    <message>
        <source>It has walls.</source>
        <translation>Sie hat Wände.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Section %1: length %2, slope %3, friction %4.</source>
        <translation>Abschnitt %1: Länge %2, Neigung %3, Reibungszahl %4.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: before %2, afterwards %3.</source>
        <translation>%1: vorher %2, nachher %3.</translation>
    </message>
    <message>
        <source>mass unknown</source>
        <translation>Masse unbekannt</translation>
    </message>
    <message>
        <source>on a thread</source>
        <translation>an einem Faden</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>velocity unknown</source>
        <translation>Geschwindigkeit unbekannt</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>in Ruhe</translation>
    </message>
    <message>
        <source>%1 upwards</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 downwards</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>%1 to the right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>%1 to the left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>%1 at %2 to the x axis</source>
        <translation>%1 unter %2 zur x-Achse</translation>
    </message>
    <message>
        <source>It has a wall on the right.</source>
        <translation>Sie hat rechts eine Wand.</translation>
    </message>
    <message>
        <source>It is seen from the side, and gravity acts.</source>
        <translation>Sie ist von der Seite zu sehen, und die Schwerkraft wirkt.</translation>
    </message>
    <message>
        <source>The table is rough.</source>
        <translation>Der Tisch ist rau.</translation>
    </message>
    <message>
        <source>Number of drawn walls: %1.</source>
        <translation>Anzahl gezeichneter Wände: %1.</translation>
    </message>
</context>
<context>
    <name>carom::StandardSetUps</name>
    <message>
        <source>Two carts</source>
        <translation>Zwei Wagen</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>Gleitender Klotz</translation>
    </message>
    <message>
        <source>Drop</source>
        <comment>a ball falls</comment>
        <translation>Freier Fall</translation>
    </message>
    <message>
        <source>Ballistic pendulum</source>
        <translation>Ballistisches Pendel</translation>
    </message>
    <message>
        <source>Newton’s cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Pendulum and block</source>
        <translation>Pendel und Klotz</translation>
    </message>
    <message>
        <source>Cart and wall</source>
        <translation>Wagen und Wand</translation>
    </message>
    <message>
        <source>Force for a time</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Box of balls</source>
        <translation>Kugeln im Kasten</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>On the track</source>
        <translation>Auf der Fahrbahn</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>Curling</translation>
    </message>
    <message>
        <source>Gas behind a partition</source>
        <translation>Gas hinter einer Trennwand</translation>
    </message>
    <message>
        <source>Bouncing balls</source>
        <translation>Springende Kugeln</translation>
    </message>
    <message>
        <source>Hit on a ledge</source>
        <translation>Stoß an der Tischkante</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>Galtonbrett</translation>
    </message>
</context>
<context>
    <name>carom::StudentBar</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>With a name, your answers are saved in your file.</source>
        <translation>Mit einem Namen werden deine Antworten in deiner Datei gespeichert.</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Antworten speichern</translation>
    </message>
</context>
<context>
    <name>carom::StudentFormat</name>
    <message>
        <source>There are more answers than the lesson has questions.</source>
        <translation>Es gibt mehr Antworten, als die Lektion Fragen hat.</translation>
    </message>
    <message>
        <source>There are more scenes than its answers can use.</source>
        <translation>Es gibt mehr Szenen, als die Antworten brauchen.</translation>
    </message>
    <message>
        <source>The student&apos;s scene %1</source>
        <translation>Szene %1 der Antworten</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
</context>
<context>
    <name>carom::StudentTrialsDialog</name>
    <message>
        <source>Finding</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The student wrote no finding.</source>
        <translation>Es wurde kein Ergebnis notiert.</translation>
    </message>
    <message>
        <source>Nothing that you do here changes the student’s file.</source>
        <translation>Nichts hier verändert die abgegebene Datei.</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>Nächste Abgabe</translation>
    </message>
    <message>
        <source>Looking for collisions…</source>
        <translation>Stöße werden gesucht…</translation>
    </message>
</context>
<context>
    <name>carom::TableReader</name>
    <message>
        <source>The column “%1” is there twice.</source>
        <translation>Die Spalte „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The unit in “%1” is unknown, or does not suit that column.</source>
        <translation>Die Einheit in „%1“ ist unbekannt oder passt nicht zu dieser Spalte.</translation>
    </message>
    <message>
        <source>There is no column “%1”. A table needs x, y, vx, vy, mass and radius.</source>
        <translation>Die Spalte „%1“ fehlt. Eine Tabelle braucht x, y, vx, vy, Masse und Radius.</translation>
    </message>
    <message>
        <source>These columns were ignored: %1</source>
        <translation>Diese Spalten wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>“%1” is no colour that Carom knows. Write it like #0072b2.</source>
        <translation>„%1“ ist keine Farbe, die Carom kennt. Bitte in der Form #0072b2 schreiben.</translation>
    </message>
    <message>
        <source>The arena begins at zero, so %1 m was added to each x and %2 m to each y.</source>
        <translation>Der Aufbau beginnt bei null, daher wurden alle x-Werte um %1 m und alle y-Werte um %2 m erhöht.</translation>
    </message>
    <message>
        <source>There are more cells than headings. Is a decimal comma being taken for a separator?</source>
        <translation>Es gibt mehr Zellen als Überschriften. Wird ein Dezimalkomma als Trennzeichen gelesen?</translation>
    </message>
    <message>
        <source>There are no balls under these headings.</source>
        <translation>Unter diesen Überschriften stehen keine Kugeln.</translation>
    </message>
    <message>
        <source>The file is not in Unicode, so its encoding was guessed. Check the balls&apos; names.</source>
        <translation>Die Datei ist nicht in Unicode kodiert; die Kodierung ist nur vermutet. Bitte die Namen der Kugeln prüfen.</translation>
    </message>
    <message>
        <source>Line %1 adds up the others, so it was not taken for a ball.</source>
        <translation>Zeile %1 ist die Summe der anderen und wurde daher nicht als Kugel gelesen.</translation>
    </message>
    <message>
        <source>Line %1 was taken for a ball, though it adds up the others in all but its velocity.</source>
        <translation>Zeile %1 wurde als Kugel gelesen, obwohl sie bis auf die Geschwindigkeit die Summe der anderen ist.</translation>
    </message>
    <message>
        <source>This is a recording over time, not a table of balls. Keep only the rows of one moment: one for each ball.</source>
        <translation>Das ist eine Aufzeichnung über die Zeit, keine Tabelle mit Kugeln. Gebraucht werden nur die Zeilen eines Zeitpunkts: eine für jede Kugel.</translation>
    </message>
    <message>
        <source>The track begins at zero, so %1 m was added to each x.</source>
        <translation>Die Fahrbahn beginnt bei null, daher wurden zu jedem x %1 m addiert.</translation>
    </message>
    <message>
        <source>There is no column “%1”, and “%2” is not understood. Rename that column, or take it out.</source>
        <translation>Es gibt keine Spalte „%1“, und „%2“ wird nicht verstanden. Diese Spalte bitte umbenennen oder entfernen.</translation>
    </message>
    <message>
        <source>The title names the unit “%1”, but the column “%2” has none. Write each column&apos;s unit in its heading, like “m (g)” or “x (m)”.</source>
        <translation>Der Titel nennt die Einheit „%1“, aber die Spalte „%2“ hat keine. Die Einheit jeder Spalte gehört in ihre Überschrift, etwa „m (g)“ oder „x (m)“.</translation>
    </message>
</context>
<context>
    <name>carom::TaskCell</name>
    <message>
        <source>sought</source>
        <translation>gesucht</translation>
    </message>
    <message>
        <source>given</source>
        <translation>gegeben</translation>
    </message>
</context>
<context>
    <name>carom::TaskKeeper</name>
    <message>
        <source>Edit the task</source>
        <translation>Aufgabe ändern</translation>
    </message>
</context>
<context>
    <name>carom::TaskLesson</name>
    <message>
        <source>Two bodies collide.</source>
        <translation>Zwei Körper stoßen zusammen.</translation>
    </message>
    <message>
        <source>Two bodies collide elastically.</source>
        <translation>Zwei Körper stoßen elastisch zusammen.</translation>
    </message>
    <message>
        <source>Two bodies bounce off each other.</source>
        <translation>Zwei Körper prallen voneinander ab.</translation>
    </message>
    <message>
        <source>Two bodies collide and stick together.</source>
        <translation>Zwei Körper stoßen zusammen und haften aneinander.</translation>
    </message>
    <message>
        <source>Two bodies are pushed apart.</source>
        <translation>Zwei Körper stoßen sich voneinander ab.</translation>
    </message>
    <message>
        <source>A force acts on a body.</source>
        <translation>Auf einen Körper wirkt eine Kraft.</translation>
    </message>
    <message>
        <source>A body bounces off a wall.</source>
        <translation>Ein Körper prallt von einer Wand ab.</translation>
    </message>
    <message>
        <source>A steady jet meets a wall.</source>
        <translation>Ein stetiger Strahl trifft auf eine Wand.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a given and its value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>the list of givens</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>. </source>
        <comment>between givens</comment>
        <translation>. </translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Find %1 (%2).</source>
        <translation>Gesucht ist %1 (%2).</translation>
    </message>
    <message>
        <source>Find %1 (%2) as a multiple of %3.</source>
        <translation>Gesucht ist %1 (%2) als Vielfaches von %3.</translation>
    </message>
</context>
<context>
    <name>carom::TaskPage</name>
    <message>
        <source>Other solution</source>
        <translation>Andere Lösung</translation>
    </message>
    <message>
        <source>Build the scene</source>
        <translation>Szene aufbauen</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Die Klasse fragen</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>The givens answer the task, but are too few for a scene.</source>
        <translation>Das Gegebene beantwortet die Aufgabe, reicht aber nicht für eine Szene.</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Type what the task gives into any cell, such as 200 g or 3m, and ? for what it seeks. The rest follows.</source>
        <translation>Gegebenes in ein beliebiges Feld eingeben, etwa 200 g oder 3m, und ? für Gesuchtes. Der Rest ergibt sich.</translation>
    </message>
    <message>
        <source>Back to the task</source>
        <translation>Zurück zur Aufgabe</translation>
    </message>
    <message>
        <source>The task is now a lesson’s question. “Back to the task” removes the lesson.</source>
        <translation>Die Aufgabe ist jetzt die Frage einer Lektion. „Zurück zur Aufgabe“ entfernt die Lektion.</translation>
    </message>
</context>
<context>
    <name>carom::TaskScene</name>
    <message>
        <source>No run can show a steady jet.</source>
        <translation>Einen stetigen Strahl kann keine Simulation zeigen.</translation>
    </message>
    <message>
        <source>The height reached is that of their centre of mass.</source>
        <translation>Die erreichte Höhe ist die ihres Schwerpunkts.</translation>
    </message>
    <message>
        <source>No run can show this task.</source>
        <translation>Diese Aufgabe kann keine Simulation zeigen.</translation>
    </message>
    <message>
        <source>The task leaves it open, so the run takes %1.</source>
        <translation>Die Aufgabe lässt es offen, daher nimmt die Simulation %1.</translation>
    </message>
    <message>
        <source>The run takes 1 for each letter.</source>
        <translation>Die Simulation nimmt 1 für jeden Buchstaben.</translation>
    </message>
    <message>
        <source>No run can show this force in the plane.</source>
        <translation>Diese Kraft in der Ebene kann keine Simulation zeigen.</translation>
    </message>
    <message>
        <source>No run can show one body passing through another.</source>
        <translation>Dass ein Körper einen anderen durchdringt, kann keine Simulation zeigen.</translation>
    </message>
    <message>
        <source>No run can show a collision that sets energy free.</source>
        <translation>Einen Stoß, der Energie freisetzt, kann keine Simulation zeigen.</translation>
    </message>
    <message>
        <source>In the run, the contact takes no time.</source>
        <translation>In der Simulation dauert der Kontakt keine Zeit.</translation>
    </message>
    <message>
        <source>The run leaves out what comes before the collision.</source>
        <translation>Die Simulation lässt aus, was vor dem Stoß geschieht.</translation>
    </message>
    <message>
        <source>The run leaves out what comes after the collision.</source>
        <translation>Die Simulation lässt aus, was nach dem Stoß geschieht.</translation>
    </message>
    <message>
        <source>The run confirms it: %1.</source>
        <translation>Die Simulation bestätigt es: %1.</translation>
    </message>
</context>
<context>
    <name>carom::TaskTable</name>
    <message>
        <source>Jet</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>velocity before</source>
        <translation>Geschw. vorher</translation>
    </message>
    <message>
        <source>velocity after</source>
        <translation>Geschw. nachher</translation>
    </message>
    <message>
        <source>momentum before</source>
        <translation>Impuls vorher</translation>
    </message>
    <message>
        <source>momentum after</source>
        <translation>Impuls nachher</translation>
    </message>
    <message>
        <source>energy before</source>
        <translation>Energie vorher</translation>
    </message>
    <message>
        <source>energy after</source>
        <translation>Energie nachher</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>in per cent</source>
        <translation>in Prozent</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>Betrag</translation>
    </message>
</context>
<context>
    <name>carom::TaskText</name>
    <message>
        <source>No collision of this kind has all of these values.</source>
        <translation>Kein Stoß dieser Art hat all diese Werte.</translation>
    </message>
    <message>
        <source>some energy</source>
        <translation>weitere Energiemengen</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: one side is %2 and the other %3, a difference of %4.</source>
        <translation>Das Gegebene widerspricht einem Gesetz. %1: Eine Seite ist %2, die andere %3; der Unterschied beträgt %4.</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: no value of %2 fits.</source>
        <translation>Das Gegebene widerspricht einem Gesetz. %1: Kein Wert von %2 passt.</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: it would need %2, which cannot be.</source>
        <translation>Das Gegebene widerspricht einem Gesetz. %1: Dazu wäre %2 nötig, was nicht sein kann.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a symbol and its meaning</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is not determined.</source>
        <translation>%1 ist nicht bestimmt.</translation>
    </message>
    <message>
        <source>%1 is not determined. It would follow from %2.</source>
        <translation>%1 ist nicht bestimmt. Der Wert ergäbe sich aus %2.</translation>
    </message>
    <message>
        <source>, or from </source>
        <translation> oder aus </translation>
    </message>
    <message>
        <source>Each kind of quantity can have one letter, and a plain number none.</source>
        <translation>Jede Größenart kann einen Buchstaben haben, eine reine Zahl keinen.</translation>
    </message>
    <message>
        <source>Another solution fits as well: %1.</source>
        <translation>Eine weitere Lösung passt ebenfalls: %1.</translation>
    </message>
    <message>
        <source>The laws also allow %1, but that is not what happens. %2</source>
        <translation>Die Gesetze erlauben auch %1, doch das geschieht nicht. %2</translation>
    </message>
    <message>
        <source>%1 is taken as rounded: the other givens make it %2.</source>
        <translation>%1 gilt als gerundet: Aus dem übrigen Gegebenen folgt %2.</translation>
    </message>
    <message>
        <source>The direction of %1 is taken as positive.</source>
        <translation>Die Richtung von %1 zählt positiv.</translation>
    </message>
    <message>
        <source>The direction of %1 is taken as negative.</source>
        <translation>Die Richtung von %1 zählt negativ.</translation>
    </message>
    <message>
        <source>The kinetic energy stays the same, so the collision is elastic.</source>
        <translation>Die kinetische Energie bleibt gleich; der Stoß ist also elastisch.</translation>
    </message>
    <message>
        <source>The kinetic energy changes by less than 1 %, so the collision is all but elastic.</source>
        <translation>Die kinetische Energie ändert sich um weniger als 1 %; der Stoß ist also nahezu elastisch.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>in die Richtung %1</translation>
    </message>
    <message>
        <source>in the positive direction</source>
        <translation>in die positive Richtung</translation>
    </message>
    <message>
        <source>in the negative direction</source>
        <translation>in die negative Richtung</translation>
    </message>
    <message>
        <source>Impulse and force point %1.</source>
        <translation>Kraftstoß und Kraft zeigen %1.</translation>
    </message>
    <message>
        <source>Impulse and force on body 1 point %1, and those on body 2 the opposite way.</source>
        <translation>Kraftstoß und Kraft auf Körper 1 zeigen %1, die auf Körper 2 entgegengesetzt.</translation>
    </message>
</context>
<context>
    <name>carom::TaskWorking</name>
    <message>
        <source>Sought</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Given, with angles anticlockwise from east</source>
        <translation>Gegeben, mit Winkeln gegen den Uhrzeigersinn ab Osten</translation>
    </message>
    <message>
        <source>Given, with angles anticlockwise from the x axis</source>
        <translation>Gegeben, mit Winkeln gegen den Uhrzeigersinn ab der x-Achse</translation>
    </message>
    <message>
        <source>Taken as usual</source>
        <translation>Wie üblich angenommen</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Solved for %1, and put into the first</source>
        <translation>Nach %1 aufgelöst und in die erste Gleichung eingesetzt</translation>
    </message>
    <message>
        <source>Solved for %1</source>
        <translation>Nach %1 aufgelöst</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Das ist die Richtung %1.</translation>
    </message>
    <message>
        <source>%1 cancels</source>
        <translation>%1 kürzt sich heraus</translation>
    </message>
    <message>
        <source>These equations, solved numerically</source>
        <translation>Diese Gleichungen, numerisch gelöst</translation>
    </message>
    <message>
        <source>No law has only one unknown, so the next ones are written in terms of %1.</source>
        <translation>Kein Gesetz hat nur eine Unbekannte, daher werden die nächsten durch %1 ausgedrückt.</translation>
    </message>
    <message>
        <source>With all that put in, one equation for %1 is left</source>
        <translation>Alles eingesetzt, bleibt eine Gleichung für %1</translation>
    </message>
    <message>
        <source>Conservation of momentum, sorted by body</source>
        <translation>Impulserhaltungssatz, nach Körpern geordnet</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy, doubled and sorted by body</source>
        <translation>Erhaltung der kinetischen Energie, verdoppelt und nach Körpern geordnet</translation>
    </message>
    <message>
        <source>The second divided by the first, since the velocities do change</source>
        <translation>Die zweite Gleichung durch die erste geteilt, da sich die Geschwindigkeiten ändern</translation>
    </message>
    <message>
        <source>Solved for one velocity after, and put into the first</source>
        <translation>Nach einer Geschwindigkeit nachher aufgelöst und in die erste Gleichung eingesetzt</translation>
    </message>
    <message>
        <source>Likewise for the other</source>
        <translation>Ebenso für die andere</translation>
    </message>
    <message>
        <source>From the places at which they touch</source>
        <translation>Aus den Orten bei der Berührung</translation>
    </message>
</context>
<context>
    <name>carom::TaskWorkingPanel</name>
    <message>
        <source>Step by step</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Derive the elastic formulas</source>
        <translation>Formeln des elastischen Stoßes herleiten</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>The working appears here as soon as something sought follows from the givens.</source>
        <translation>Der Rechenweg erscheint hier, sobald etwas Gesuchtes aus dem Gegebenen folgt.</translation>
    </message>
    <message>
        <source>The working was copied, ready for a word processor.</source>
        <translation>Der Rechenweg wurde für eine Textverarbeitung kopiert.</translation>
    </message>
</context>
<context>
    <name>carom::TimeChart</name>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>faint: trial %1</source>
        <translation>blass: Versuch %1</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
</context>
<context>
    <name>carom::TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tall marks: balls meet. Short marks: a wall is hit. Blue: a change by hand.</source>
        <translation>Lange Striche: Kugeln stoßen zusammen. Kurze Striche: Stoß mit einer Wand. Blau: Eingriff von Hand.</translation>
    </message>
</context>
<context>
    <name>carom::ToolRow</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
</context>
<context>
    <name>carom::TotalsLine</name>
    <message>
        <source>Centre-of-mass frame:</source>
        <translation>Schwerpunktsystem:</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>Gesamte kinetische Energie</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>carom::TrackerFile</name>
    <message>
        <source>The Tracker file is damaged.</source>
        <translation>Die Tracker-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The Tracker file has no point mass with marked positions.</source>
        <translation>Die Tracker-Datei enthält keine Punktmasse mit markierten Orten.</translation>
    </message>
    <message>
        <source>The file names no unit for its masses. They were read as kilograms, so that 0.05 is 50 g.</source>
        <translation>Die Datei nennt keine Einheit für ihre Massen. Sie wurden als Kilogramm gelesen, 0,05 sind also 50 g.</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>With a frame-by-frame method, its frame rate sets the length of a frame.</source>
        <translation>Bei einem schrittweisen Verfahren bestimmt die Schrittrate die Schrittweite.</translation>
    </message>
    <message>
        <source>A frame must last from %1 to %2.</source>
        <translation>Ein Schritt muss zwischen %1 und %2 dauern.</translation>
    </message>
    <message>
        <source>Frame length</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>« Collision</source>
        <translation>« Stoß</translation>
    </message>
    <message>
        <source>‹ Frame</source>
        <translation>‹ Schritt</translation>
    </message>
    <message>
        <source>Frame ›</source>
        <translation>Schritt ›</translation>
    </message>
    <message>
        <source>Collision »</source>
        <translation>Stoß »</translation>
    </message>
    <message>
        <source>The time must be from %1 to %2.</source>
        <translation>Die Zeit muss zwischen %1 und %2 liegen.</translation>
    </message>
</context>
<context>
    <name>carom::TrialGraph</name>
    <message>
        <source>Plot</source>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Trying values…</source>
        <translation>Werte werden ausprobiert …</translation>
    </message>
    <message>
        <source>Run the scene, change a value, and look again: each run becomes a point. “Vary” draws the whole curve.</source>
        <translation>Ablaufen lassen, einen Wert ändern, wieder hinsehen: Jeder Versuch wird zu einem Punkt. „Variieren“ zeichnet die ganze Kurve.</translation>
    </message>
    <message>
        <source>hollow: other values differ too</source>
        <translation>hohl: auch andere Werte weichen ab</translation>
    </message>
    <message>
        <source>Nowhere in this range is there a result: the balls overlap, or the collision does not happen.</source>
        <translation>In diesem Bereich gibt es kein Ergebnis: Die Kugeln überlappen sich, oder der Stoß findet nicht statt.</translation>
    </message>
    <message>
        <source>“Vary” draws the curve anew</source>
        <translation>„Variieren“ zeichnet die Kurve neu</translation>
    </message>
    <message>
        <source>Trials compare starts, without changes by hand. Choose “At the start”, and each run becomes a point.</source>
        <translation>Versuche vergleichen Anfangswerte, ohne Eingriffe von Hand. Wähle „Am Anfang“, dann wird jeder Lauf zu einem Punkt.</translation>
    </message>
</context>
<context>
    <name>carom::TrialPlot</name>
    <message>
        <source>Plot of the trials</source>
        <translation>Diagramm der Versuche</translation>
    </message>
</context>
<context>
    <name>carom::TrialsModel</name>
    <message>
        <source>Delete trial %1</source>
        <translation>Versuch %1 löschen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Trial %1, %2: %3</source>
        <translation>Versuch %1, %2: %3</translation>
    </message>
</context>
<context>
    <name>carom::TrialsPage</name>
    <message>
        <source>Vary…</source>
        <translation>Variieren …</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Copy the trials</source>
        <translation>Versuche kopieren</translation>
    </message>
    <message>
        <source>The trials were copied, ready for a spreadsheet.</source>
        <translation>Die Versuche wurden kopiert und lassen sich in eine Tabellenkalkulation einfügen.</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>Alle Versuche löschen</translation>
    </message>
</context>
<context>
    <name>carom::TrialsTable</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Delete trial</source>
        <translation>Versuch löschen</translation>
    </message>
    <message>
        <source>Back to trial %1</source>
        <translation>Zurück zu Versuch %1</translation>
    </message>
    <message>
        <source>Trials are kept for scenes of 1 to %1 balls.</source>
        <translation>Versuche werden für Szenen mit 1 bis %1 Kugeln festgehalten.</translation>
    </message>
</context>
<context>
    <name>carom::UnitHeading</name>
    <message>
        <source>Change unit</source>
        <translation>Einheit ändern</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>unit</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Click to change the unit.</source>
        <translation>Zum Ändern der Einheit klicken.</translation>
    </message>
</context>
<context>
    <name>carom::ValueSettingsBox</name>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>Wert setzen</translation>
    </message>
</context>
<context>
    <name>carom::VaryDialog</name>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Vary a value</source>
        <translation>Einen Wert variieren</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>Kurve zeichnen</translation>
    </message>
    <message>
        <source>The range needs two different ends of a sensible size.</source>
        <translation>Der Bereich braucht zwei verschiedene Grenzen von sinnvoller Größe.</translation>
    </message>
</context>
<context>
    <name>carom::Verdict</name>
    <message>
        <source>pushes and the hand change it</source>
        <translation>Schub und Hand ändern sie</translation>
    </message>
    <message>
        <source>only pushes change it</source>
        <translation>nur der Schub ändert sie</translation>
    </message>
    <message>
        <source>outside forces change it</source>
        <translation>äußere Kräfte ändern sie</translation>
    </message>
    <message>
        <source>only the hand changes it</source>
        <translation>nur die Hand ändert sie</translation>
    </message>
    <message>
        <source>fixed balls and the hand change it</source>
        <translation>fixierte Kugeln und Hand ändern sie</translation>
    </message>
    <message>
        <source>only fixed balls change it</source>
        <translation>nur feste Kugeln ändern sie</translation>
    </message>
    <message>
        <source>only walls change it</source>
        <translation>nur Wände ändern sie</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a total, and what is said of it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 by hand</source>
        <translation>%1 von Hand</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>conserved</source>
        <translation>bleibt erhalten</translation>
    </message>
    <message>
        <source>conserved, partly as internal energy</source>
        <translation>bleibt erhalten, teils als innere Energie</translation>
    </message>
    <message>
        <source>walls and hand change it</source>
        <translation>Wände und Hand ändern sie</translation>
    </message>
    <message>
        <source>%1 is held</source>
        <translation>%1 wird gehalten</translation>
    </message>
    <message>
        <source>several are held</source>
        <translation>mehrere werden gehalten</translation>
    </message>
    <message>
        <source>the hand gave %1</source>
        <translation>die Hand gab %1</translation>
    </message>
    <message>
        <source>the hand took %1</source>
        <translation>die Hand nahm %1</translation>
    </message>
</context>
<context>
    <name>carom::ViewActions</name>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Next step of the construction</source>
        <translation>Nächster Schritt der Konstruktion</translation>
    </message>
    <message>
        <source>Previous step of the construction</source>
        <translation>Voriger Schritt der Konstruktion</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <translation>Impulspfeile</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Bahnspuren</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>Preview of the paths</source>
        <translation>Vorschau der Bahnen</translation>
    </message>
    <message>
        <source>Construction at a collision</source>
        <translation>Konstruktion beim Stoß</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Tap to select several</source>
        <translation>Mehrere durch Antippen auswählen</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>Nach Geschwindigkeit färben</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>Nach Sorte färben</translation>
    </message>
    <message>
        <source>Follow the selected ball</source>
        <translation>Der ausgewählten Kugel folgen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Durch Klicken setzen</translation>
    </message>
    <message>
        <source>Fit the view</source>
        <translation>Ansicht einpassen</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>Durch Ziehen bewegen</translation>
    </message>
    <message>
        <source>The start and the trial before</source>
        <translation>Anfang und voriger Versuch</translation>
    </message>
    <message>
        <source>A hand has changed this run, so its centre of mass does not move uniformly.</source>
        <translation>In diesen Ablauf wurde von Hand eingegriffen. Sein Schwerpunkt bewegt sich deshalb nicht gleichförmig.</translation>
    </message>
    <message>
        <source>Draw walls by dragging</source>
        <translation>Wände durch Ziehen zeichnen</translation>
    </message>
    <message>
        <source>The centre-of-mass frame needs balls in an open arena, on which nothing outside acts. Otherwise the centre of mass does not move uniformly.</source>
        <translation>Das Schwerpunktsystem braucht Kugeln in einem offenen Aufbau, auf die nichts von außen wirkt. Sonst bewegt sich der Schwerpunkt nicht gleichförmig.</translation>
    </message>
</context>
<context>
    <name>carom::WallTools</name>
    <message>
        <source>Add wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Move wall</source>
        <translation>Wand verschieben</translation>
    </message>
</context>
<context>
    <name>carom::WorkedSolution</name>
    <message>
        <source>Given at the moment of contact:</source>
        <translation>Gegeben im Augenblick der Berührung:</translation>
    </message>
    <message>
        <source>The line of centres makes the angle φ with the x axis:</source>
        <translation>Die Stoßnormale bildet mit der x-Achse den Winkel φ:</translation>
    </message>
    <message>
        <source>The normal of the wall makes the angle φ with the x axis:</source>
        <translation>Das Lot auf die Wand bildet mit der x-Achse den Winkel φ:</translation>
    </message>
    <message>
        <source>Split each velocity into a normal part (n) and a tangential part (t):</source>
        <translation>Jede Geschwindigkeit in Normalkomponente (n) und Tangentialkomponente (t) zerlegen:</translation>
    </message>
    <message>
        <source>The tangential parts stay as they are. Turn back to x and y:</source>
        <translation>Die Tangentialkomponenten bleiben gleich. Zurück zu x und y:</translation>
    </message>
    <message>
        <source>The unit vector n is normal to the surfaces that touch. Along it, they close at the speed u:</source>
        <translation>Der Einheitsvektor n steht senkrecht auf den sich berührenden Flächen. In dieser Richtung nähern sie sich mit der Geschwindigkeit u:</translation>
    </message>
    <message>
        <source>Check: the total momentum is the same.</source>
        <translation>Probe: Der Gesamtimpuls ist gleich geblieben.</translation>
    </message>
    <message>
        <source>Conservation of momentum:</source>
        <translation>Impulserhaltungssatz:</translation>
    </message>
    <message>
        <source>Common velocity afterwards:</source>
        <translation>Gemeinsame Geschwindigkeit danach:</translation>
    </message>
    <message>
        <source>Conservation of energy, with the energy W of the spring:</source>
        <translation>Energieerhaltungssatz, mit der Spannenergie W der Feder:</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy (elastic collision):</source>
        <translation>Energieerhaltungssatz (elastischer Stoß):</translation>
    </message>
    <message>
        <source>The elasticity e compares the speeds of parting and closing:</source>
        <translation>Die Stoßzahl e vergleicht die Relativgeschwindigkeiten nach und vor dem Stoß:</translation>
    </message>
    <message>
        <source>Common velocity along the line of centres (n):</source>
        <translation>Gemeinsame Geschwindigkeit entlang der Stoßnormalen (n):</translation>
    </message>
    <message>
        <source>Solved, with the speed w at which they part:</source>
        <translation>Aufgelöst, mit der Relativgeschwindigkeit w danach:</translation>
    </message>
    <message>
        <source>Solved, with the numbers put in:</source>
        <translation>Aufgelöst und eingesetzt:</translation>
    </message>
    <message>
        <source>Check: the kinetic energy is the same.</source>
        <translation>Probe: Die kinetische Energie ist gleich geblieben.</translation>
    </message>
    <message>
        <source>Check: the kinetic energy has grown by W.</source>
        <translation>Probe: Die kinetische Energie ist um W gewachsen.</translation>
    </message>
    <message>
        <source>The kinetic energy that is missing has become internal energy:</source>
        <translation>Die fehlende kinetische Energie ist zu innerer Energie geworden:</translation>
    </message>
    <message>
        <source>Convert to SI units:</source>
        <translation>In SI-Einheiten umrechnen:</translation>
    </message>
    <message>
        <source>Given, with up as positive:</source>
        <translation>Gegeben, nach oben ist positiv:</translation>
    </message>
    <message>
        <source>Given, with down as positive:</source>
        <translation>Gegeben, nach unten ist positiv:</translation>
    </message>
    <message>
        <source>Given, with right as positive:</source>
        <translation>Gegeben, nach rechts ist positiv:</translation>
    </message>
</context>
<context>
    <name>carom::Worksheet</name>
    <message>
        <source>A collision</source>
        <translation>Ein Stoß</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>The balls stick together.</source>
        <translation>Die Kugeln haften aneinander.</translation>
    </message>
    <message>
        <source>A spring between balls %1 releases %2.</source>
        <translation>Eine Feder zwischen den Kugeln %1 gibt %2 ab.</translation>
    </message>
    <message>
        <source>There are %1 balls in all.</source>
        <translation>Insgesamt sind es %1 Kugeln.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Before and after the first collision, in the centre-of-mass frame</source>
        <translation>Vor und nach dem ersten Stoß, im Schwerpunktsystem</translation>
    </message>
    <message>
        <source>Before and after the first collision</source>
        <translation>Vor und nach dem ersten Stoß</translation>
    </message>
    <message>
        <source>The run is too long to be worked out.</source>
        <translation>Die Simulation dauert zu lange, um das Ergebnis zu berechnen.</translation>
    </message>
    <message>
        <source>Given, in the centre-of-mass frame</source>
        <translation>Gegeben, im Schwerpunktsystem</translation>
    </message>
    <message>
        <source>The scene has changed since the right choice was set, so none is marked.</source>
        <translation>Die Szene wurde geändert, seit die richtige Antwort festgelegt wurde. Daher ist keine markiert.</translation>
    </message>
    <message>
        <source>Turned into internal energy: %1</source>
        <translation>In innere Energie umgewandelt: %1</translation>
    </message>
    <message>
        <source>Stored in the spring before, and released: %1</source>
        <translation>Vorher in der Feder gespeichert und freigesetzt: %1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The carts stick together.</source>
        <translation>Die Wagen bleiben aneinander haften.</translation>
    </message>
    <message>
        <source>A spring between carts %1 releases %2.</source>
        <translation>Eine Feder zwischen den Wagen %1 gibt %2 ab.</translation>
    </message>
    <message>
        <source>Right is positive.</source>
        <translation>Nach rechts ist positiv.</translation>
    </message>
    <message>
        <source>Contacts are soft, with a spring constant of %1.</source>
        <translation>Die Kontakte sind weich, mit der Federkonstante %1.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>Faden</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Between carts %1: %2</source>
        <translation>Zwischen Wagen %1: %2</translation>
    </message>
    <message>
        <source>level</source>
        <translation>waagerecht</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>senkrecht</translation>
    </message>
    <message>
        <source>rising at %1</source>
        <translation>mit %1 ansteigend</translation>
    </message>
    <message>
        <source>falling at %1</source>
        <translation>mit %1 abfallend</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>reibungsfrei</translation>
    </message>
    <message>
        <source>coefficient of friction %1</source>
        <translation>Reibungszahl %1</translation>
    </message>
    <message>
        <source>The track: %1, %2.</source>
        <translation>Die Fahrbahn: %1, %2.</translation>
    </message>
    <message>
        <source>Section %1: %2, %3.</source>
        <translation>Abschnitt %1: %2, %3.</translation>
    </message>
    <message>
        <source>Section %1: %2 long, %3, %4.</source>
        <translation>Abschnitt %1: %2 lang, %3, %4.</translation>
    </message>
    <message>
        <source>A force of %1 acts on cart %2 for %3, from %4 on.</source>
        <translation>Auf Wagen %2 wirkt ab %4 für %3 eine Kraft von %1.</translation>
    </message>
    <message>
        <source>Gravity: %1.</source>
        <translation>Fallbeschleunigung: %1.</translation>
    </message>
    <message>
        <source>Up is positive.</source>
        <translation>Nach oben ist positiv.</translation>
    </message>
    <message>
        <source>Down is positive.</source>
        <translation>Nach unten ist positiv.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>From here on:</source>
        <translation>Ab hier gilt:</translation>
    </message>
    <message>
        <source>Answers of all versions</source>
        <translation>Ergebnisse aller Varianten</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Für die Lehrkraft</translation>
    </message>
    <message>
        <source>%1: work out its velocity after the collision.</source>
        <translation>%1: Berechne die Geschwindigkeit nach dem Stoß.</translation>
    </message>
    <message>
        <source>Which quantities stay the same in the first collision?</source>
        <translation>Welche Größen bleiben beim ersten Stoß gleich?</translation>
    </message>
    <message>
        <source>Key statement:</source>
        <translation>Merksatz:</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>Ergebnis:</translation>
    </message>
    <message>
        <source>Law:</source>
        <translation>Gesetz:</translation>
    </message>
    <message>
        <source>Numbers are in kg, m and s.</source>
        <translation>Die Zahlenwerte gelten in kg, m und s.</translation>
    </message>
    <message>
        <source>No question has an answer that can be computed.</source>
        <translation>Keine Frage hat eine Antwort, die sich berechnen lässt.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>Lernziel:</translation>
    </message>
    <message>
        <source>Time:</source>
        <translation>Dauer:</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Wrong answer to expect</source>
        <translation>Zu erwartende falsche Antwort</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Was sich dazu sagen lässt</translation>
    </message>
    <message>
        <source>To try afterwards:</source>
        <translation>Zum Weiterprobieren:</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>elastisch</translation>
    </message>
    <message>
        <source>perfectly inelastic</source>
        <translation>vollkommen unelastisch</translation>
    </message>
    <message>
        <source>coefficient of restitution %1</source>
        <translation>Stoßzahl %1</translation>
    </message>
    <message>
        <source>Collisions: %1.</source>
        <translation>Stöße: %1.</translation>
    </message>
    <message>
        <source>At the floor: %1.</source>
        <translation>Am Boden: %1.</translation>
    </message>
    <message>
        <source>At the walls: %1.</source>
        <translation>An den Wänden: %1.</translation>
    </message>
    <message>
        <source>Sketch a curve for each cart:</source>
        <translation>Skizziere für jeden Wagen eine Kurve:</translation>
    </message>
    <message>
        <source>Sketch a curve for each ball:</source>
        <translation>Skizziere für jede Kugel eine Kurve:</translation>
    </message>
    <message>
        <source>Sketch the curve:</source>
        <translation>Skizziere die Kurve:</translation>
    </message>
    <message>
        <source>At the wall: %1.</source>
        <translation>An der Wand: %1.</translation>
    </message>
    <message>
        <source>A wall runs from %1 to %2.</source>
        <translation>Eine Wand verläuft von %1 bis %2.</translation>
    </message>
    <message>
        <source>The plane is seen from the side, and y points up.</source>
        <translation>Die Ebene ist von der Seite zu sehen, und y zeigt nach oben.</translation>
    </message>
    <message>
        <source>The table has a coefficient of friction of %1.</source>
        <translation>Der Tisch hat die Reibungszahl %1.</translation>
    </message>
    <message>
        <source>The ring has a radius of %1, and its centre at %2.</source>
        <translation>Der Ring hat den Radius %1 und seine Mitte bei %2.</translation>
    </message>
</context>
<context>
    <name>carom::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Versions with different values</source>
        <translation>Varianten mit anderen Werten</translation>
    </message>
    <message>
        <source>Add worked solutions</source>
        <translation>Mit Lösungswegen</translation>
    </message>
    <message>
        <source>Add a table of all answers</source>
        <translation>Mit Tabelle aller Ergebnisse</translation>
    </message>
    <message>
        <source>Add a page for the teacher</source>
        <translation>Mit Seite für die Lehrkraft</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>All answers</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Working out the versions…</source>
        <translation>Die Varianten werden berechnet …</translation>
    </message>
    <message>
        <source>Tick the values that may change. The choices that you have set as right must stay right:</source>
        <translation>Werte ankreuzen, die sich ändern dürfen. Fest als richtig gesetzte Antworten müssen richtig bleiben:</translation>
    </message>
    <message>
        <source>Tick the values that may change. No text may state them as typed numbers:</source>
        <translation>Werte ankreuzen, die sich ändern dürfen. Kein Text darf sie als getippte Zahl nennen:</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>Antworten mischen</translation>
    </message>
    <message>
        <source>For a choice such as “None of these”, tick “Keeps its place” in the lesson editor, under More.</source>
        <translation>Für Antworten wie „Keine davon“ im Lektionseditor unter „Mehr“ „Bleibt am Platz“ ankreuzen.</translation>
    </message>
    <message>
        <source>%1 (inserted)</source>
        <translation>%1 (eingefügt)</translation>
    </message>
</context>
</TS>
