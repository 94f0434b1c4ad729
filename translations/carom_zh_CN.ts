<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnyFile</name>
    <message>
        <source>This is not a Carom scene, a recording or a table of balls. A recording needs headings such as t, x1, x2 above its numbers, and a table of balls x, y, vx, vy, mass, radius.</source>
        <translation>这不是 Carom 场景、测量记录或小球数据表。测量记录的数据上方需要 t、x1、x2 这样的表头；小球数据表的表头是 x、y、vx、vy、质量、半径。</translation>
    </message>
</context>
<context>
    <name>Arena</name>
    <message>
        <source>centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>One image every %1</source>
        <translation>频闪间隔 %1</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>drag to predict</source>
        <translation>拖动以作出预测</translation>
    </message>
    <message>
        <source>No preview for more than %1 balls</source>
        <translation>小球多于 %1 个时不显示预览</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>spring: %1</source>
        <translation>弹簧：%1</translation>
    </message>
    <message>
        <source>positive direction</source>
        <translation>正方向</translation>
    </message>
    <message>
        <source>%1 the first time, %2 in all</source>
        <translation>%1（第一次），共 %2</translation>
    </message>
    <message>
        <source>All at rest</source>
        <translation>全部静止</translation>
    </message>
    <message>
        <source>%1 at rest</source>
        <translation>%1 静止</translation>
    </message>
    <message>
        <source>in the hand</source>
        <translation>在手中</translation>
    </message>
</context>
<context>
    <name>Balance</name>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>together</source>
        <translation>合计</translation>
    </message>
</context>
<context>
    <name>BuiltInLessons</name>
    <message>
        <source>There is no such lesson. “carom lessons” lists them.</source>
        <translation>没有这个课程。“carom lessons”可列出所有课程。</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>两个小球</translation>
    </message>
    <message>
        <source>Chaos in a box</source>
        <translation>盒中的混沌</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>the force on a ball</comment>
        <translation>%1 受力</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>area since %1</source>
        <translation>%1 以来的面积</translation>
    </message>
    <message>
        <source>centre of mass</source>
        <comment>of a chart</comment>
        <translation>质心</translation>
    </message>
    <message>
        <source>The component along %1</source>
        <translation>%1 方向的分量</translation>
    </message>
    <message>
        <source>hand</source>
        <comment>at a mark in a chart</comment>
        <translation>手动</translation>
    </message>
    <message>
        <source>wall hits</source>
        <translation>撞墙</translation>
    </message>
    <message>
        <source>added later</source>
        <comment>a ball</comment>
        <translation>之后添加的</translation>
    </message>
    <message>
        <source>removed</source>
        <comment>a ball</comment>
        <translation>已移除的</translation>
    </message>
    <message>
        <source>%1 carts</source>
        <translation>%1 辆小车</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation>%1 个小球</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a group of balls, and its value</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>east</source>
        <translation>正东</translation>
    </message>
    <message>
        <source>north</source>
        <translation>正北</translation>
    </message>
    <message>
        <source>west</source>
        <translation>正西</translation>
    </message>
    <message>
        <source>south</source>
        <translation>正南</translation>
    </message>
    <message>
        <source>%1 north of east</source>
        <translation>东偏北 %1</translation>
    </message>
    <message>
        <source>%1 north of west</source>
        <translation>西偏北 %1</translation>
    </message>
    <message>
        <source>%1 south of west</source>
        <translation>西偏南 %1</translation>
    </message>
    <message>
        <source>%1 south of east</source>
        <translation>东偏南 %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
</context>
<context>
    <name>CsvReader</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A cell that needs a number is empty.</source>
        <translation>有一个应填数字的单元格是空的。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>In “%1”, the mark may be a decimal mark or group thousands. Add a 0 at the end for the first, or take the mark out for the second.</source>
        <translation>“%1”中的符号可能是小数点，也可能是千位分隔符。若是小数点，请在末尾加一个 0；若是分隔符，请去掉它。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” was not saved. Your work is still open.</source>
        <translation>“%1”未能保存。当前场景仍保持打开。</translation>
    </message>
    <message>
        <source>“%1” is there already.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>GivenValues</name>
    <message>
        <source>Ratios such as 2:1</source>
        <translation>2:1 之类的比值</translation>
    </message>
    <message>
        <source>All masses</source>
        <translation>所有质量</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>所有速率</translation>
    </message>
</context>
<context>
    <name>HandMoves</name>
    <message>
        <source>By hand: %1 added</source>
        <translation>手动：添加%1</translation>
    </message>
    <message>
        <source>By hand: %1 removed</source>
        <translation>手动：移除%1</translation>
    </message>
    <message>
        <source>By hand: the set-up</source>
        <translation>手动：更改条件</translation>
    </message>
    <message>
        <source>By hand: %1</source>
        <translation>手动：%1</translation>
    </message>
</context>
<context>
    <name>Impact</name>
    <message>
        <source>Collision %1 at t = %2</source>
        <translation>第 %1 次碰撞，t = %2</translation>
    </message>
    <message>
        <source>%1 in a corner</source>
        <translation>%1 撞到墙角</translation>
    </message>
    <message>
        <source>%1 stick together</source>
        <translation>%1 粘在一起</translation>
    </message>
    <message>
        <source>%1, pushed apart by a spring</source>
        <translation>%1 被弹簧弹开</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>The answer to question %1 will be lost.</source>
        <translation>第 %1 题的作答将会丢失。</translation>
    </message>
    <message>
        <source>The answers to questions %1 will be lost.</source>
        <translation>第 %1 题的作答将会丢失。</translation>
    </message>
    <message>
        <source>The hands counted for question %1 will be lost.</source>
        <translation>第 %1 题的举手统计将会丢失。</translation>
    </message>
    <message>
        <source>The hands counted for questions %1 will be lost.</source>
        <translation>第 %1 题的举手统计将会丢失。</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>That is not a number. Try 0.5, 1/3 or 1e-3.</source>
        <translation>这不是一个数。可以输入 0.5、1/3 或 1e-3。</translation>
    </message>
    <message>
        <source>Use one decimal mark, and no marks between thousands.</source>
        <translation>只能有一个小数点，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>A fraction cannot have 0 below the line.</source>
        <translation>分母不能为 0。</translation>
    </message>
    <message>
        <source>That number is too large or too small.</source>
        <translation>这个数太大或太小。</translation>
    </message>
    <message>
        <source>That unit is not known. Try 200 g, 32 cm/s or 15 ms.</source>
        <translation>无法识别该单位。可以输入 200 g、32 cm/s 或 15 ms 等。</translation>
    </message>
    <message>
        <source>That unit is of the wrong kind for this value.</source>
        <translation>该单位与这个物理量不符。</translation>
    </message>
    <message>
        <source>It has no unit.</source>
        <translation>它没有单位。</translation>
    </message>
    <message>
        <source>It is measured in %1.</source>
        <translation>它的单位是 %1。</translation>
    </message>
    <message>
        <source>It is unclear whether the power of ten belongs below the line. Use brackets, or write 2e3.</source>
        <translation>无法确定 10 的幂是否属于分母。请加括号，或写成 2e3。</translation>
    </message>
    <message>
        <source>That unit is unclear, because capitals matter: m is milli and M is mega, n is nano and N is newton.</source>
        <translation>该单位含义不明确，单位区分大小写：m 表示毫，M 表示兆；n 表示纳，N 表示牛顿。</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>“%1”有两种读法。请输入 %2 或 %3。</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>“%1” is the value at the start, which is always 0. For that at the end, write “%1&apos;”.</source>
        <translation>“%1”是开始时的值，总是 0。结束时的值请写作“%1&apos;”。</translation>
    </message>
</context>
<context>
    <name>ParticleReader</name>
    <message>
        <source>A particle needs nine numbers: x y vx vy radius mass red green blue.</source>
        <translation>每个粒子需要九个数：x y vx vy 半径 质量 红 绿 蓝。</translation>
    </message>
    <message>
        <source>The file announces %1 particles, but has %2.</source>
        <translation>文件声明有 %1 个粒子，实际却有 %2 个。</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>A picture&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>(%1, %2)</source>
        <comment>a vector&apos;s components</comment>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>k</source>
        <comment>subscript of kinetic energy</comment>
        <translation>k</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a symbol and its unit</comment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>J</source>
        <comment>symbol of the impulse</comment>
        <translation>I</translation>
    </message>
</context>
<context>
    <name>RecordingReader</name>
    <message>
        <source>The table runs from left to right, so its columns count as lines. %1</source>
        <translation>表格是横向排列的，因此下面所说的“行”指表格的列。%1</translation>
    </message>
</context>
<context>
    <name>SceneReader</name>
    <message>
        <source>Unknown keys were ignored: %1</source>
        <translation>已忽略未知的键：%1</translation>
    </message>
</context>
<context>
    <name>ShuffleAction</name>
    <message>
        <source>Shuffle</source>
        <translation>随机重排</translation>
    </message>
    <message>
        <source>Begin anew with other masses, places and velocities</source>
        <translation>以新的质量、位置和速度重新开始</translation>
    </message>
</context>
<context>
    <name>SizeCheck</name>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>括号嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>A task can have at most %1 values.</source>
        <translation>一道题目最多有 %1 个量。</translation>
    </message>
</context>
<context>
    <name>TaskFormat</name>
    <message>
        <source>A task can have %1 cells of up to %2 characters.</source>
        <translation>一道题目最多有 %1 个单元格，每格最多 %2 个字符。</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>To drag or place balls, leave the centre-of-mass frame.</source>
        <translation>要拖动或放置小球，请先退出质心系。</translation>
    </message>
</context>
<context>
    <name>Values</name>
    <message>
        <source>Energy of spring %1</source>
        <translation>弹簧 %1 的能量</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>小球个数</translation>
    </message>
    <message>
        <source>Angle between balls 1 and 2</source>
        <translation>小球 1 与 2 的速度夹角</translation>
    </message>
    <message>
        <source>Total momentum x</source>
        <translation>总动量的 x 分量</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Total momentum y</source>
        <translation>总动量的 y 分量</translation>
    </message>
    <message>
        <source>Size of the total momentum</source>
        <translation>总动量的大小</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>总动能</translation>
    </message>
    <message>
        <source>Converted energy</source>
        <translation>转化的能量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 afterwards</source>
        <translation>%1（碰后）</translation>
    </message>
    <message>
        <source>Elasticity between balls</source>
        <translation>小球间的恢复系数</translation>
    </message>
    <message>
        <source>Elasticity between carts</source>
        <translation>小车间的恢复系数</translation>
    </message>
    <message>
        <source>Elasticity at walls</source>
        <translation>与墙壁的恢复系数</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>作用时间</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>平均作用力</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>最大作用力</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <translation>最大压缩量</translation>
    </message>
    <message>
        <source>Greatest elastic energy</source>
        <translation>最大弹性势能</translation>
    </message>
    <message>
        <source>Length of section %1</source>
        <translation>第 %1 段的长度</translation>
    </message>
    <message>
        <source>Slope of section %1</source>
        <translation>第 %1 段的倾角</translation>
    </message>
    <message>
        <source>Rise of section %1</source>
        <translation>第 %1 段的高度差</translation>
    </message>
    <message>
        <source>Coefficient of friction of section %1</source>
        <translation>第 %1 段的动摩擦因数</translation>
    </message>
    <message>
        <source>Elasticity of bumper %1</source>
        <translation>缓冲器 %1 的恢复系数</translation>
    </message>
    <message>
        <source>Force of push %1</source>
        <translation>推力 %1</translation>
    </message>
    <message>
        <source>Duration of push %1</source>
        <translation>推力 %1 的作用时间</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Potential energy gained</source>
        <translation>重力势能的增加量</translation>
    </message>
    <message>
        <source>Heat of friction</source>
        <translation>摩擦生热</translation>
    </message>
    <message>
        <source>Work done by pushes</source>
        <translation>推力做的功</translation>
    </message>
    <message>
        <source>Momentum from outside</source>
        <translation>外力的冲量</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>粘在一起</translation>
    </message>
    <message>
        <source>Mass of %1</source>
        <translation>%1 的质量</translation>
    </message>
    <message>
        <source>Radius of %1</source>
        <translation>%1 的半径</translation>
    </message>
    <message>
        <source>Half the length of %1</source>
        <translation>%1 长度的一半</translation>
    </message>
    <message>
        <source>Position x of %1</source>
        <translation>%1 的 x 坐标</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>%1 的位置</translation>
    </message>
    <message>
        <source>Position y of %1</source>
        <translation>%1 的 y 坐标</translation>
    </message>
    <message>
        <source>Velocity x of %1</source>
        <translation>%1 速度的 x 分量</translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>Velocity y of %1</source>
        <translation>%1 速度的 y 分量</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 的速率</translation>
    </message>
    <message>
        <source>Direction of %1</source>
        <translation>%1 的运动方向</translation>
    </message>
    <message>
        <source>Deflection of %1</source>
        <translation>%1 的偏转角</translation>
    </message>
    <message>
        <source>Momentum x of %1</source>
        <translation>%1 动量的 x 分量</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>%1 的动量</translation>
    </message>
    <message>
        <source>Momentum y of %1</source>
        <translation>%1 动量的 y 分量</translation>
    </message>
    <message>
        <source>Size of the momentum of %1</source>
        <translation>%1 动量的大小</translation>
    </message>
    <message>
        <source>Kinetic energy of %1</source>
        <translation>%1 的动能</translation>
    </message>
    <message>
        <source>Force x on %1</source>
        <translation>%1 所受的力 x</translation>
    </message>
    <message>
        <source>Force on %1</source>
        <translation>%1 所受的力</translation>
    </message>
    <message>
        <source>Force y on %1</source>
        <translation>%1 所受的力 y</translation>
    </message>
    <message>
        <source>Size of the force on %1</source>
        <translation>%1 所受力的大小</translation>
    </message>
    <message>
        <source>Height of %1</source>
        <translation>%1 的高度</translation>
    </message>
    <message>
        <source>Swing angle of %1</source>
        <translation>%1 的摆角</translation>
    </message>
    <message>
        <source>Thread length of %1</source>
        <translation>%1 的摆长</translation>
    </message>
    <message>
        <source>Distance slid by %1</source>
        <translation>%1 滑行的距离</translation>
    </message>
    <message>
        <source>Height reached by %1</source>
        <translation>%1 到达的最大高度</translation>
    </message>
    <message>
        <source>Greatest swing angle of %1</source>
        <translation>%1 的最大摆角</translation>
    </message>
    <message>
        <source>Elasticity at the floor</source>
        <translation>与地面的恢复系数</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>%1 的长度</translation>
    </message>
    <message>
        <source>Rest position of %1</source>
        <translation>%1 的平衡位置</translation>
    </message>
    <message>
        <source>Time of release of spring %1</source>
        <translation>弹簧 %1 的释放时刻</translation>
    </message>
    <message>
        <source>Height of section %1</source>
        <translation>第 %1 段的高度</translation>
    </message>
    <message>
        <source>Spring constant of bumper %1</source>
        <translation>缓冲器 %1 的劲度系数</translation>
    </message>
    <message>
        <source>Cart of push %1</source>
        <translation>推力 %1 作用的小车</translation>
    </message>
    <message>
        <source>Start of push %1</source>
        <translation>推力 %1 的开始时刻</translation>
    </message>
    <message>
        <source>Width of the arena</source>
        <translation>场地的宽度</translation>
    </message>
    <message>
        <source>Length of the track</source>
        <translation>导轨的长度</translation>
    </message>
    <message>
        <source>Height of the arena</source>
        <translation>场地的高度</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>Number of those that move</source>
        <translation>运动物体的个数</translation>
    </message>
    <message>
        <source>Momentum x given to the walls</source>
        <translation>传给墙壁的动量 x</translation>
    </message>
    <message>
        <source>Momentum given to the walls</source>
        <translation>传给墙壁的动量</translation>
    </message>
    <message>
        <source>Momentum y given to the walls</source>
        <translation>传给墙壁的动量 y</translation>
    </message>
    <message>
        <source>Mean speed of balls of kind %1</source>
        <translation>第 %1 种小球的平均速率</translation>
    </message>
    <message>
        <source>Mean kinetic energy of balls of kind %1</source>
        <translation>第 %1 种小球的平均动能</translation>
    </message>
    <message>
        <source>Mass of balls of kind %1</source>
        <translation>第 %1 种小球的质量</translation>
    </message>
    <message>
        <source>Share of kind %1 in the right half</source>
        <translation>第 %1 种小球在右半边的比例</translation>
    </message>
    <message>
        <source>Range of the flight of %1</source>
        <translation>%1 的水平射程</translation>
    </message>
    <message>
        <source>Distance of %1 from the centre of the ring</source>
        <translation>%1 到圆环中心的距离</translation>
    </message>
    <message>
        <source>Coefficient of friction of the table</source>
        <translation>桌面的动摩擦因数</translation>
    </message>
    <message>
        <source>Centre of the ring: x</source>
        <translation>圆环中心：x</translation>
    </message>
    <message>
        <source>Centre of the ring: y</source>
        <translation>圆环中心：y</translation>
    </message>
    <message>
        <source>Radius of the ring</source>
        <translation>圆环的半径</translation>
    </message>
    <message>
        <source>Momentum x from outside</source>
        <translation>外界给予的动量 x</translation>
    </message>
    <message>
        <source>Momentum y from outside</source>
        <translation>外界给予的动量 y</translation>
    </message>
    <message>
        <source>First end of wall %1: x</source>
        <translation>墙壁 %1 的起点：x</translation>
    </message>
    <message>
        <source>First end of wall %1: y</source>
        <translation>墙壁 %1 的起点：y</translation>
    </message>
    <message>
        <source>Second end of wall %1: x</source>
        <translation>墙壁 %1 的终点：x</translation>
    </message>
    <message>
        <source>Second end of wall %1: y</source>
        <translation>墙壁 %1 的终点：y</translation>
    </message>
    <message>
        <source>Angle of wall %1</source>
        <translation>墙壁 %1 的角度</translation>
    </message>
    <message>
        <source>Length of wall %1</source>
        <translation>墙壁 %1 的长度</translation>
    </message>
    <message>
        <source>Elasticity of wall %1</source>
        <translation>与墙壁 %1 的恢复系数</translation>
    </message>
</context>
<context>
    <name>WorksheetVariants</name>
    <message>
        <source>Too few round values lead to the same kind of outcome, so some versions share an answer. Questions concerned: %1.</source>
        <translation>能得到同类结果的简单数值太少，因此有几套的答案相同。涉及的题目：%1。</translation>
    </message>
    <message>
        <source>The versions differ in %1.</source>
        <translation>各套的 %1 不同。</translation>
    </message>
    <message>
        <source>All other values stay.</source>
        <translation>其余数值不变。</translation>
    </message>
    <message>
        <source>The same in all: %1, and every other value.</source>
        <translation>各套相同的是：%1，以及其余所有数值。</translation>
    </message>
    <message>
        <source>Not changed, since the outcome or a ratio to another value rests on it: %1.</source>
        <translation>以下数值关系到结果或与其他数值的比值，因此未改变：%1。</translation>
    </message>
    <message>
        <source>All versions have the same values.</source>
        <translation>各套的数值完全相同。</translation>
    </message>
    <message>
        <source>A choice is right on your word, so only values that you tick can change.</source>
        <translation>有选项被直接设为正确，因此只有勾选的数值可以改变。</translation>
    </message>
    <message>
        <source>Only values that a question inserts as quantities, or that you tick, can change.</source>
        <translation>只有题目中作为物理量插入的数值或勾选的数值可以改变。</translation>
    </message>
    <message>
        <source>Only ticked values change, since these typed numbers would not follow: %1. Make them quantities in the lesson editor.</source>
        <translation>以下直接输入的数字不会随之改变，因此只有勾选的数值会变：%1。请在课程编辑器中把它们改为物理量。</translation>
    </message>
</context>
<context>
    <name>carom::AimTool</name>
    <message>
        <source>Change velocity</source>
        <translation>更改速度</translation>
    </message>
</context>
<context>
    <name>carom::AnswerSpread</name>
    <message>
        <source>%1 of %2</source>
        <translation>%2 人中有 %1 人</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>In the end</source>
        <translation>最终</translation>
    </message>
</context>
<context>
    <name>carom::ArenaTools</name>
    <message>
        <source>Move ball</source>
        <translation>移动小球</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>移动所选对象</translation>
    </message>
</context>
<context>
    <name>carom::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>场地</translation>
    </message>
</context>
<context>
    <name>carom::BallNames</name>
    <message>
        <source>Ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>Cart %1</source>
        <translation>小车 %1</translation>
    </message>
    <message>
        <source>ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>cart %1</source>
        <translation>小车 %1</translation>
    </message>
    <message>
        <source>Balls %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>Carts %1</source>
        <translation>小车 %1</translation>
    </message>
    <message>
        <source>Bodies %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a ball and its name</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>物块 %1</translation>
    </message>
    <message>
        <source>Bullet %1</source>
        <translation>子弹 %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>物块 %1</translation>
    </message>
    <message>
        <source>bullet %1</source>
        <translation>子弹 %1</translation>
    </message>
</context>
<context>
    <name>carom::BallTable</name>
    <message>
        <source>Change mass</source>
        <translation>更改质量</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度的 x 分量</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度的 y 分量</translation>
    </message>
</context>
<context>
    <name>carom::BarChart</name>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>%1, or %2 % of all</source>
        <translation>%1，占总量的 %2%</translation>
    </message>
</context>
<context>
    <name>carom::Barrier</name>
    <message>
        <source>wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>%1 at a wall</source>
        <translation>%1 撞到墙壁</translation>
    </message>
    <message>
        <source>%1, with a wall</source>
        <translation>%1 与墙壁</translation>
    </message>
    <message>
        <source>The wall is outside the system, so the momentum is not conserved.</source>
        <translation>墙壁不属于系统，所以动量不守恒。</translation>
    </message>
    <message>
        <source>The momentum that the wall takes:</source>
        <translation>墙壁获得的动量：</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>%1 at the floor</source>
        <translation>%1 撞到地面</translation>
    </message>
    <message>
        <source>%1, with the floor</source>
        <translation>%1 与地面</translation>
    </message>
    <message>
        <source>The floor is outside the system, so the momentum is not conserved.</source>
        <translation>地面不属于系统，所以动量不守恒。</translation>
    </message>
    <message>
        <source>The momentum that the floor takes:</source>
        <translation>地面获得的动量：</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>the ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>%1 at the ceiling</source>
        <translation>%1 撞到天花板</translation>
    </message>
    <message>
        <source>%1, with the ceiling</source>
        <translation>%1 与天花板</translation>
    </message>
    <message>
        <source>The ceiling is outside the system, so the momentum is not conserved.</source>
        <translation>天花板不属于系统，所以动量不守恒。</translation>
    </message>
    <message>
        <source>The momentum that the ceiling takes:</source>
        <translation>天花板获得的动量：</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterModel</name>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无数值</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>动量</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterPage</name>
    <message>
        <source>%1 turned into internal energy</source>
        <translation>%1 转化为内能</translation>
    </message>
    <message>
        <source>%1 released by the spring</source>
        <translation>%1 来自弹簧</translation>
    </message>
    <message>
        <source>endless bounces, taken to their limit</source>
        <translation>无穷多次碰撞，取其极限</translation>
    </message>
    <message>
        <source>in the centre-of-mass frame</source>
        <translation>在质心系中</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>other forces acted too</source>
        <translation>还有其他力作用</translation>
    </message>
    <message>
        <source>%1 leaves with %2 at %3</source>
        <translation>%1碰后速率 %2，方向 %3</translation>
    </message>
    <message>
        <source>Together they move with %1 at %2</source>
        <translation>共同速度 %1，方向 %2</translation>
    </message>
    <message>
        <source>they also spin, since the hit was off centre</source>
        <translation>由于不是正碰，它们还会转动</translation>
    </message>
    <message>
        <source>the weight acted too</source>
        <translation>重力也在起作用</translation>
    </message>
    <message>
        <source>The contact is not over. Go on to the parting to fill this table.</source>
        <translation>碰撞尚未结束。前进到分离时刻即可填入此表。</translation>
    </message>
    <message>
        <source>Nothing collides here. “Show the working” has the numbers.</source>
        <translation>这里没有碰撞。数值见“显示计算过程”。</translation>
    </message>
    <message>
        <source>Go to the next collision to fill this table.</source>
        <translation>跳到下一次碰撞，这里就会显示数据。</translation>
    </message>
    <message>
        <source>%1 kept its energy</source>
        <translation>%1 的能量不变</translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation>%1 损失了 %2</translation>
    </message>
    <message>
        <source>%1 gained %2</source>
        <translation>%1 获得了 %2</translation>
    </message>
    <message>
        <source>All collisions</source>
        <translation>全部碰撞</translation>
    </message>
    <message>
        <source>The last collision was before a change by hand. Go back to it, or on to the next.</source>
        <translation>上一次碰撞发生在手动更改之前。请回到那次碰撞，或前往下一次。</translation>
    </message>
</context>
<context>
    <name>carom::BeforeAndAfterTable</name>
    <message>
        <source>Before and after</source>
        <translation>碰前与碰后</translation>
    </message>
</context>
<context>
    <name>carom::ChoiceButton</name>
    <message>
        <source>Hands: %1, before: %2</source>
        <translation>举手人数：%1，上一轮：%2</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>举手人数：%1</translation>
    </message>
</context>
<context>
    <name>carom::ChoiceGrid</name>
    <message>
        <source>Ask again</source>
        <translation>再问一次</translation>
    </message>
    <message>
        <source>Hands for %1</source>
        <translation>选 %1 的人数</translation>
    </message>
    <message>
        <source>One hand less</source>
        <translation>减少一人</translation>
    </message>
    <message>
        <source>One hand more</source>
        <translation>增加一人</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>举手人数：%1</translation>
    </message>
    <message>
        <source>Discuss, then count again.</source>
        <translation>先讨论，再重新统计。</translation>
    </message>
    <message>
        <source>Tap an answer for each hand, or type the number.</source>
        <translation>每有一人举手就点一下该选项，或直接输入人数。</translation>
    </message>
    <message>
        <source>%1. Grey is the count before.</source>
        <translation>%1。灰色为上一轮。</translation>
    </message>
</context>
<context>
    <name>carom::ChoicesBox</name>
    <message>
        <source>An answer to pick</source>
        <translation>一个选项</translation>
    </message>
    <message>
        <source>For the teacher: what to say to it</source>
        <translation>给教师：如何回应这个答案</translation>
    </message>
    <message>
        <source>Right or wrong</source>
        <translation>对或错</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>right if…</source>
        <translation>满足条件时正确…</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Keeps its place</source>
        <translation>位置固定</translation>
    </message>
    <message>
        <source>When a worksheet shuffles the choices. For one such as “None of these”.</source>
        <translation>学案打乱选项顺序时保持不动，适用于“以上都不对”之类的选项。</translation>
    </message>
</context>
<context>
    <name>carom::ClassFiles</name>
    <message>
        <source>Its name does not end in .carom or .json.</source>
        <translation>文件名不以 .carom 或 .json 结尾。</translation>
    </message>
    <message>
        <source>It holds no file whose name ends in .carom or .json.</source>
        <translation>其中没有以 .carom 或 .json 结尾的文件。</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>无法读取此文件夹。</translation>
    </message>
</context>
<context>
    <name>carom::ClassResults</name>
    <message>
        <source>Other answers</source>
        <translation>其他答案</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
</context>
<context>
    <name>carom::ClassResultsDialog</name>
    <message>
        <source>The class&apos;s results</source>
        <translation>全班作答情况</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>未计入的文件</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Open the students&apos; files</source>
        <translation>打开学生的文件</translation>
    </message>
    <message>
        <source>Carom files</source>
        <translation>Carom 文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Marking the answers…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Students: %1</source>
        <translation>学生：%1 人</translation>
    </message>
    <message>
        <source>None of these files has a student&apos;s answers.</source>
        <translation>这些文件中都没有学生的作答。</translation>
    </message>
    <message>
        <source>“%1” was left out: %2</source>
        <translation>未计入“%1”：%2</translation>
    </message>
    <message>
        <source>Files left out: %1</source>
        <translation>未计入的文件：%1 个</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Spread of answers</source>
        <translation>答案分布</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Right at first</source>
        <translation>首次答对</translation>
    </message>
    <message>
        <source>Right in the end</source>
        <translation>最终答对</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验次数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The first prediction, and after → the later answer. * The student had changed the values, and is marked for those.</source>
        <translation>每格先写首次预测；若学生再次作答，写在箭头 → 后面。带 * 表示学生改动过数值，按改动后的数值批改。</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>results</source>
        <translation>作答情况</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>改变的量</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Double-click a row to see that student’s trials.</source>
        <translation>双击某一行可查看该学生的实验记录。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Choose the folder with the students&apos; files</source>
        <translation>选择存放学生文件的文件夹</translation>
    </message>
    <message>
        <source>Measured collisions</source>
        <translation>测得的碰撞</translation>
    </message>
</context>
<context>
    <name>carom::ClockActions</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到初始状态</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>下一次碰撞</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>上一次碰撞</translation>
    </message>
    <message>
        <source>Pause at each collision</source>
        <translation>每次碰撞时暂停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
</context>
<context>
    <name>carom::CollisionList</name>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>No collision so far.</source>
        <translation>还没有发生碰撞。</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>碰撞对象</translation>
    </message>
    <message>
        <source>Velocities after</source>
        <translation>碰后速度</translation>
    </message>
</context>
<context>
    <name>carom::ColumnsForm</name>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Mass of body %1</source>
        <translation>物体 %1 的质量</translation>
    </message>
    <message>
        <source>Column for x of body %1</source>
        <translation>物体 %1 的 x 所在的列</translation>
    </message>
    <message>
        <source>Column for y of body %1</source>
        <translation>物体 %1 的 y 所在的列</translation>
    </message>
    <message>
        <source>Unit of the positions of body %1</source>
        <translation>物体 %1 位置的单位</translation>
    </message>
    <message>
        <source>Column for the time</source>
        <translation>时间所在的列</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Unit of the time</source>
        <translation>时间的单位</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择数据列</translation>
    </message>
    <message>
        <source>Type the masses. The file does not have them.</source>
        <translation>文件中没有质量，请输入。</translation>
    </message>
    <message>
        <source>By the file’s numbers, a body travels about %1.</source>
        <translation>按文件中的数值，物体移动了约 %1。</translation>
    </message>
</context>
<context>
    <name>carom::CommandLine</name>
    <message>
        <source>--language must be en, de or zh_CN.</source>
        <translation>--language 必须是 en、de 或 zh_CN。</translation>
    </message>
    <message>
        <source>--%1 does not belong to this command.</source>
        <translation>此命令不支持 --%1。</translation>
    </message>
    <message>
        <source>“carom --help” shows how to call it.</source>
        <translation>用法请见“carom --help”。</translation>
    </message>
    <message>
        <source>The run stopped at %1 s. %2</source>
        <translation>运行在 %1 s 时停止。%2</translation>
    </message>
    <message>
        <source>This command takes no file.</source>
        <translation>此命令不接受文件。</translation>
    </message>
    <message>
        <source>Give either one file or --lesson.</source>
        <translation>请指定一个文件，或使用 --lesson，二者取其一。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. “carom lessons” lists them.</source>
        <translation>没有名为“%1”的课程。“carom lessons”可列出所有课程。</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>缺少 --%1。</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3.</source>
        <translation>--%1 需要一个 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Prints the scene as it is after T seconds, with a report.</source>
        <translation>输出 T 秒后的场景及报告。</translation>
    </message>
    <message>
        <source>Lists the lessons.</source>
        <translation>列出所有课程。</translation>
    </message>
    <message>
        <source>Carom, a collision lab.</source>
        <translation>Carom，碰撞实验室。</translation>
    </message>
    <message>
        <source>SCENE is a file, or --lesson ID. Every command takes --language en|de|zh_CN.</source>
        <translation>SCENE 是一个文件或 --lesson ID。所有命令都可使用 --language en|de|zh_CN。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.</source>
        <translation>退出状态：0 完成，1 文件或场景有误，2 调用有误，3 运行提前停止。</translation>
    </message>
    <message>
        <source>Prints a scene with a gas that covers the share P of its arena.</source>
        <translation>输出一个气体场景，小球占场地面积的比例为 P。</translation>
    </message>
    <message>
        <source>Draws the arena and the charts at time T.</source>
        <translation>绘制 T 时刻的场地和图像。</translation>
    </message>
    <message>
        <source>--output must end in .png, .svg or .pdf.</source>
        <translation>--output 必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number, without marks between thousands.</source>
        <translation>--%1 需要一个不带千位分隔符的整数。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source>--%1 is empty, so it names no file to write.</source>
        <translation>--%1 为空，没有指定要写入的文件。</translation>
    </message>
    <message>
        <source>The scene and each output need a file of their own.</source>
        <translation>场景和每项输出都必须使用各自的文件。</translation>
    </message>
    <message>
        <source>--method takes only these values: %1.</source>
        <translation>--method 只能取以下值：%1。</translation>
    </message>
    <message>
        <source>Varies a start value, such as m2, and prints outcomes, such as vx2&apos;, as CSV.</source>
        <translation>改变一个初始值（如 m2），并以 CSV 格式输出结果（如 vx2&apos;）。</translation>
    </message>
    <message>
        <source>Finds the start values that give an outcome, and prints that scene.</source>
        <translation>求出能得到给定结果的初始值，并输出该场景。</translation>
    </message>
    <message>
        <source>Give either --collision or --until.</source>
        <translation>--collision 和 --until 只能给出一个。</translation>
    </message>
    <message>
        <source>“%1” is no start value of this scene. Try m1, r1, x1, y1, vx1, vy1, e, eWall or spring1.</source>
        <translation>“%1”不是该场景的初始值。可以用 m1、r1、x1、y1、vx1、vy1、e、eWall 或 spring1 等。</translation>
    </message>
    <message>
        <source>The formula “%1” is faulty, or has a name that this scene lacks.</source>
        <translation>公式“%1”有误，或含有该场景中不存在的名称。</translation>
    </message>
    <message>
        <source>Give one to three different values with --for, and as many facts with --given.</source>
        <translation>请用 --for 给出一到三个不同的量，并用 --given 给出同样多的条件。</translation>
    </message>
    <message>
        <source>--given needs a formula and its value, as in vx2&apos;=1.5.</source>
        <translation>--given 需要一个公式和它的值，例如 vx2&apos;=1.5。</translation>
    </message>
    <message>
        <source>Many other values fit too.</source>
        <translation>还有许多其他的值也满足条件。</translation>
    </message>
    <message>
        <source>Another solution: %1</source>
        <translation>另一组解：%1</translation>
    </message>
    <message>
        <source>Give at least one file.</source>
        <translation>请至少指定一个文件。</translation>
    </message>
    <message>
        <source>Writes a worksheet; if wanted with worked solutions, a table of all answers, and a teacher&apos;s page.</source>
        <translation>生成学案；可附解题过程、答案总表和教师用页。</translation>
    </message>
    <message>
        <source>Marks the students&apos; files, and prints one row for each as CSV.</source>
        <translation>批改学生的文件，并以 CSV 格式每人输出一行。</translation>
    </message>
    <message>
        <source>The window also takes Qt’s own options, such as -platform, -style and -session.</source>
        <translation>窗口也接受 Qt 自身的选项，如 -platform、-style 和 -session。</translation>
    </message>
    <message>
        <source>There is no display that the window can use; commands such as “carom run” need none.</source>
        <translation>没有窗口可用的显示环境；“carom run”等命令不需要显示环境。</translation>
    </message>
    <message>
        <source>There is no display that the window can use; Wayland needs a running compositor and Qt’s plugin, which Debian calls qt6-wayland.</source>
        <translation>没有窗口可用的显示环境；Wayland 需要正在运行的合成器和 Qt 插件（在 Debian 中名为 qt6-wayland）。</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source>--vary ticks one of: %1.</source>
        <translation>--vary 可勾选以下之一：%1。</translation>
    </message>
    <message>
        <source>Versions cannot change “%1”.</source>
        <translation>各套无法改变“%1”。</translation>
    </message>
    <message>
        <source>Works out what a task seeks from what it gives.</source>
        <translation>由题目的已知量求出待求量。</translation>
    </message>
    <message>
        <source>--given needs a name and its value, as in m1=2kg.</source>
        <translation>--given 需要名称和它的值，例如 m1=2kg。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”给出了两次。</translation>
    </message>
    <message>
        <source>“%1” is no value of such a task. Try m1, vx1, vx1&apos;, e, stick=1, impulse&apos; or Q&apos;.</source>
        <translation>“%1”不是这类题目中的量。可以用 m1、vx1、vx1&apos;、e、stick=1、impulse&apos; 或 Q&apos;。</translation>
    </message>
    <message>
        <source>The givens are too few for a scene.</source>
        <translation>已知量太少，无法建立场景。</translation>
    </message>
    <message>
        <source>The search was a quick one; --longer goes on.</source>
        <translation>这只是快速搜索；用 --longer 可继续搜索。</translation>
    </message>
    <message>
        <source>This is a measurement and no scene. “carom measure” analyses it.</source>
        <translation>这是测量记录而不是场景。可用“carom measure”分析。</translation>
    </message>
    <message>
        <source>Finds the collisions in measured positions, and prints them as JSON.</source>
        <translation>在测得的位置数据中查找碰撞，并以 JSON 输出。</translation>
    </message>
    <message>
        <source>--mass needs a mass above zero, such as 0.25 or 250g, once for each body.</source>
        <translation>--mass 需要大于零的质量，如 0.25 或 250g，每个物体一次。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2.</source>
        <translation>--%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The file has its own mass for body %1, which is used.</source>
        <translation>文件中已有物体 %1 的质量，将使用该值。</translation>
    </message>
    <message>
        <source>Give it with %1.</source>
        <translation>请用 %1 给出。</translation>
    </message>
    <message>
        <source>Columns can be chosen in the window.</source>
        <translation>可以在窗口中选择数据列。</translation>
    </message>
    <message>
        <source>This file holds no positions over time.</source>
        <translation>此文件不含随时间变化的位置数据。</translation>
    </message>
</context>
<context>
    <name>carom::ComparisonLayer</name>
    <message>
        <source>missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Pair tests: %1</source>
        <translation>两两检测次数：%1</translation>
    </message>
    <message>
        <source>There is no exact run: balls overlap at the start.</source>
        <translation>无法进行精确计算：开始时有小球重叠。</translation>
    </message>
    <message>
        <source>Largest position error: %1</source>
        <translation>最大位置误差：%1</translation>
    </message>
    <message>
        <source>Outlines: the exact run</source>
        <translation>空心圆：精确计算的结果</translation>
    </message>
</context>
<context>
    <name>carom::ConditionBox</name>
    <message>
        <source>A formula…</source>
        <translation>公式…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>≈ allows 1 % either way.</source>
        <translation>≈ 允许 1 % 的偏差。</translation>
    </message>
    <message>
        <source>A value, or another quantity</source>
        <translation>一个数值或另一个物理量</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
</context>
<context>
    <name>carom::Construction</name>
    <message>
        <source>tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>line of centres</source>
        <translation>球心连线</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>损失了 %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translation>获得了 %1</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
</context>
<context>
    <name>carom::ConstructionBar</name>
    <message>
        <source>The wall pushes only at right angles to itself.</source>
        <translation>墙壁的作用力只沿垂直于墙面的方向。</translation>
    </message>
    <message>
        <source>Balls push each other only along the line of centres.</source>
        <translation>小球之间的作用力只沿球心连线。</translation>
    </message>
    <message>
        <source>Each velocity splits into a normal part (n) and a tangential part (t).</source>
        <translation>把每个速度分解为法向分量（n）和切向分量（t）。</translation>
    </message>
    <message>
        <source>The velocities before the collision.</source>
        <translation>碰前的速度。</translation>
    </message>
    <message>
        <source>At each contact, the changes of momentum are equal and opposite.</source>
        <translation>在每个接触点，动量的变化大小相等、方向相反。</translation>
    </message>
    <message>
        <source>Only the normal parts change. The tangential parts stay as they were.</source>
        <translation>只有法向分量改变，切向分量保持不变。</translation>
    </message>
    <message>
        <source>The angle between the outgoing paths is %1.</source>
        <translation>碰后两球运动方向的夹角为 %1。</translation>
    </message>
    <message>
        <source>Previous step of the construction</source>
        <translation>作图的上一步</translation>
    </message>
    <message>
        <source>Next step of the construction</source>
        <translation>作图的下一步</translation>
    </message>
    <message>
        <source>The velocities after the collision.</source>
        <translation>碰撞后的速度。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Explain this collision step by step</source>
        <translation>分步讲解这次碰撞</translation>
    </message>
</context>
<context>
    <name>carom::ContactText</name>
    <message>
        <source>Deepest point: the closing speed is zero, and %1 are stored as elastic energy.</source>
        <translation>压缩量最大：接近速度为零，弹性势能为 %1。</translation>
    </message>
    <message>
        <source>First touch: two equal and opposite forces begin to grow.</source>
        <translation>开始接触：一对等大反向的力开始增大。</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>作用时间</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>平均作用力</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>最大作用力</translation>
    </message>
    <message>
        <source>Greatest compression</source>
        <translation>最大压缩量</translation>
    </message>
    <message>
        <source>The impulse J equals the change of momentum, and gives the mean force:</source>
        <translation>由动量定理，冲量 I 等于动量的变化，由此得平均作用力：</translation>
    </message>
    <message>
        <source>Other forces acted during this contact, so it alone does not give the velocities. Its impulse J, the area under F(t), gives the mean force:</source>
        <translation>接触期间还有其他力作用，仅由这次接触不能求出速度。其冲量 I 即 F-t 图线下的面积，由此得平均作用力：</translation>
    </message>
    <message>
        <source>%1 comes to rest at x = %2.</source>
        <translation>%1 停在 x = %2 处。</translation>
    </message>
    <message>
        <source>%1 turns round at a height of %2, with the thread at %3.</source>
        <translation>%1 在高度 %2 处折返，此时摆角为 %3。</translation>
    </message>
    <message>
        <source>%1 turns round at a height of %2.</source>
        <translation>%1 在高度 %2 处折返。</translation>
    </message>
    <message>
        <source>%1 turns round at x = %2.</source>
        <translation>%1 在 x = %2 处折返。</translation>
    </message>
    <message>
        <source>%1 comes to rest at x = %2, after sliding %3.</source>
        <translation>%1 滑行 %3 后停在 x = %2 处。</translation>
    </message>
    <message>
        <source>Parting: the contact lasted %1, and its impulse was %2. The mean force was %3.</source>
        <translation>分离：作用时间为 %1，冲量为 %2，平均作用力为 %3。</translation>
    </message>
    <message>
        <source>The force ends at the deepest point, after %1. Its impulse was %2. The mean force was %3.</source>
        <translation>经过 %1，压缩量最大时力消失。冲量为 %2，平均作用力为 %3。</translation>
    </message>
    <message>
        <source>Deepest point: both move at %1, and %2 are stored in the spring.</source>
        <translation>压缩量最大：两者的共同速度为 %1，弹簧储存了 %2 的弹性势能。</translation>
    </message>
</context>
<context>
    <name>carom::EditActions</name>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Add ball</source>
        <translation>添加小球</translation>
    </message>
    <message>
        <source>Duplicate ball</source>
        <translation>创建小球副本</translation>
    </message>
    <message>
        <source>Delete ball</source>
        <translation>删除小球</translation>
    </message>
    <message>
        <source>Add random balls…</source>
        <translation>随机添加小球…</translation>
    </message>
    <message>
        <source>Fill with a gas…</source>
        <translation>充入气体…</translation>
    </message>
    <message>
        <source>Start from this moment</source>
        <translation>以此刻为初始状态</translation>
    </message>
    <message>
        <source>Add cart</source>
        <translation>添加小车</translation>
    </message>
    <message>
        <source>Duplicate cart</source>
        <translation>创建小车副本</translation>
    </message>
    <message>
        <source>Delete cart</source>
        <translation>删除小车</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>导轨</translation>
    </message>
    <message>
        <source>Switch to the track</source>
        <translation>切换到导轨</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Switch to the plane</source>
        <translation>切换到平面</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Add ball here</source>
        <translation>在此添加小球</translation>
    </message>
    <message>
        <source>Add cart here</source>
        <translation>在此添加小车</translation>
    </message>
    <message>
        <source>Duplicate selection</source>
        <translation>创建所选对象的副本</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>删除所选对象</translation>
    </message>
    <message>
        <source>The track was made longer, to have room.</source>
        <translation>为留出空间，导轨已加长。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The balls on the clipboard cannot be read: %1</source>
        <translation>无法读取剪贴板中的小球：%1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Change mass</source>
        <translation>更改质量</translation>
    </message>
    <message>
        <source>Double the mass</source>
        <translation>质量加倍</translation>
    </message>
    <message>
        <source>Halve the mass</source>
        <translation>质量减半</translation>
    </message>
    <message>
        <source>Set at rest</source>
        <translation>设为静止</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Make two balls meet</source>
        <translation>让两个小球相碰</translation>
    </message>
    <message>
        <source>Delete wall</source>
        <translation>删除墙壁</translation>
    </message>
    <message>
        <source>Add wall</source>
        <translation>添加墙壁</translation>
    </message>
</context>
<context>
    <name>carom::EditDialog</name>
    <message>
        <source>This must be more than 0.</source>
        <translation>此值必须大于 0。</translation>
    </message>
    <message>
        <source>A speed cannot be negative.</source>
        <translation>速率不能为负。</translation>
    </message>
    <message>
        <source>This must be more than 0 and at most %1.</source>
        <translation>此值必须大于 0 且不超过 %1。</translation>
    </message>
    <message>
        <source>Fill with a gas</source>
        <translation>充入气体</translation>
    </message>
    <message>
        <source>Number and packing</source>
        <translation>数量和面积占比</translation>
    </message>
    <message>
        <source>Number and radius</source>
        <translation>数量和半径</translation>
    </message>
    <message>
        <source>Packing and radius</source>
        <translation>面积占比和半径</translation>
    </message>
    <message>
        <source>As in equilibrium (Maxwell)</source>
        <translation>平衡态（麦克斯韦分布）</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>A second kind of ball</source>
        <translation>加入第二种小球</translation>
    </message>
    <message>
        <source>The kinds start side by side</source>
        <translation>两种小球开始时各占一侧</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Packing (area covered)</source>
        <translation>面积占比</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Speed (root mean square)</source>
        <translation>方均根速率</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速率分布</translation>
    </message>
    <message>
        <source>Seed of the random numbers</source>
        <translation>随机数种子</translation>
    </message>
    <message>
        <source>Its share of the balls</source>
        <translation>第二种的数量占比</translation>
    </message>
    <message>
        <source>Mass ratio, second to first</source>
        <translation>质量比（第二种 : 第一种）</translation>
    </message>
    <message>
        <source>Radius ratio, second to first</source>
        <translation>半径比（第二种 : 第一种）</translation>
    </message>
    <message>
        <source>Add random balls</source>
        <translation>随机添加小球</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Least mass</source>
        <translation>最小质量</translation>
    </message>
    <message>
        <source>Greatest mass</source>
        <translation>最大质量</translation>
    </message>
</context>
<context>
    <name>carom::Editor</name>
    <message>
        <source>Resize arena</source>
        <translation>调整场地大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Elasticity at walls</source>
        <translation>与墙壁的恢复系数</translation>
    </message>
    <message>
        <source>Change elasticity</source>
        <translation>更改恢复系数</translation>
    </message>
    <message>
        <source>Elasticity at the floor</source>
        <translation>与地面的恢复系数</translation>
    </message>
    <message>
        <source>Elasticity at the wall</source>
        <translation>与墙壁的恢复系数</translation>
    </message>
    <message>
        <source>Change boundary</source>
        <translation>更改边界</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Balls bounce off the edges.</source>
        <translation>小球在边界处反弹。</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an arena without walls</comment>
        <translation>开放</translation>
    </message>
    <message>
        <source>Balls leave the arena.</source>
        <translation>小球可以离开场地。</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <translation>循环边界</translation>
    </message>
    <message>
        <source>A ball that leaves on one side comes back on the other.</source>
        <translation>小球从一侧离开后，会从另一侧回来。</translation>
    </message>
    <message>
        <source>Only one wall, on the right</source>
        <translation>只有右侧一面墙</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>更改计算方法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>计算方法</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Change frame rate</source>
        <translation>更改帧率</translation>
    </message>
    <message>
        <source>Compare with exact</source>
        <translation>与精确计算对比</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Move ball</source>
        <translation>移动小球</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>A speed cannot be negative. To turn the ball round, change the angle.</source>
        <translation>速率不能为负。要让小球反向，请更改角度。</translation>
    </message>
    <message>
        <source>Angle to the x axis</source>
        <translation>与 x 轴的夹角</translation>
    </message>
    <message>
        <source>A ball at rest has no direction. Give it a speed first.</source>
        <translation>静止的小球没有运动方向。请先输入速率。</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Position y</source>
        <translation>位置 y</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>short, beside Angle</comment>
        <translation>速率</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>更改大小</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename ball</source>
        <translation>重命名小球</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour and look</source>
        <translation>颜色和外观</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>更改外观</translation>
    </message>
    <message>
        <source>Change bumper</source>
        <translation>更改缓冲器</translation>
    </message>
    <message>
        <source>as all</source>
        <comment>a bumper</comment>
        <translation>同其他</translation>
    </message>
    <message>
        <source>springy</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>lossy</source>
        <translation>非弹性</translation>
    </message>
    <message>
        <source>sticking</source>
        <translation>粘连</translation>
    </message>
    <message>
        <source>Bumper between %1</source>
        <translation>%1 之间的缓冲器</translation>
    </message>
    <message>
        <source>Its elasticity</source>
        <translation>其恢复系数</translation>
    </message>
    <message>
        <source>Its spring constant</source>
        <translation>其劲度系数</translation>
    </message>
    <message>
        <source>With the same spring constant, the contact now lasts %1.</source>
        <translation>劲度系数不变，作用时间现在是 %1。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保持 %1</translation>
    </message>
    <message>
        <source>Change contact</source>
        <translation>更改接触方式</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>A collision takes no time.</source>
        <translation>碰撞瞬间完成。</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔性</translation>
    </message>
    <message>
        <source>A collision takes time, and shows its forces.</source>
        <translation>碰撞持续一段时间，并显示作用力。</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>作用时间</translation>
    </message>
    <message>
        <source>Spring constant</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>碰后粘在一起</translation>
    </message>
    <message>
        <source>Spring between two balls</source>
        <translation>两球之间的弹簧</translation>
    </message>
    <message>
        <source>Spring between carts %1</source>
        <translation>小车 %1 之间的弹簧</translation>
    </message>
    <message>
        <source>Spring between balls %1</source>
        <translation>小球 %1 之间的弹簧</translation>
    </message>
    <message>
        <source>Spring between two carts</source>
        <translation>两车之间的弹簧</translation>
    </message>
    <message>
        <source>Change spring</source>
        <translation>更改弹簧</translation>
    </message>
    <message>
        <source>Energy of the spring</source>
        <translation>弹簧的弹性势能</translation>
    </message>
    <message>
        <source>Time of release</source>
        <translation>释放时刻</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>路段</translation>
    </message>
    <message>
        <source>Add section</source>
        <translation>添加路段</translation>
    </message>
    <message>
        <source>Change section</source>
        <translation>更改路段</translation>
    </message>
    <message>
        <source>Remove section</source>
        <translation>删除路段</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Add push</source>
        <translation>添加推力</translation>
    </message>
    <message>
        <source>Change push</source>
        <translation>更改推力</translation>
    </message>
    <message>
        <source>Remove push</source>
        <translation>删除推力</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a push</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>You can also drag the rail up or down.</source>
        <translation>也可以直接上下拖动导轨。</translation>
    </message>
    <message>
        <source>Hang on a thread</source>
        <translation>用细线悬挂</translation>
    </message>
    <message>
        <source>Hang %1 on a thread</source>
        <translation>用细线悬挂%1</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>初始高度</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>移动小车</translation>
    </message>
    <message>
        <source>Starting height of %1</source>
        <translation>%1 的初始高度</translation>
    </message>
    <message>
        <source>Length of the thread</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>Change thread</source>
        <translation>更改悬线</translation>
    </message>
    <message>
        <source>Thread length of %1</source>
        <translation>%1 的摆长</translation>
    </message>
    <message>
        <source>Pulled aside by</source>
        <translation>偏离角度</translation>
    </message>
    <message>
        <source>%1 pulled aside by</source>
        <translation>%1 拉开的角度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Change gravity</source>
        <translation>更改重力加速度</translation>
    </message>
    <message>
        <source>Size follows mass</source>
        <translation>大小随质量变化</translation>
    </message>
    <message>
        <source>A ball’s area is in proportion to its mass.</source>
        <translation>小球的面积与其质量成正比。</translation>
    </message>
    <message>
        <source>The coefficient of restitution, e: 0 is perfectly inelastic, and 1 is elastic.</source>
        <translation>恢复系数 e：0 为完全非弹性，1 为弹性。</translation>
    </message>
    <message>
        <source>Change the forces</source>
        <translation>更改受力</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>A table without friction, from above.</source>
        <translation>俯视没有摩擦的桌面。</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>粗糙</translation>
    </message>
    <message>
        <source>A table on which balls slow down and stop.</source>
        <translation>小球在桌面上减速，直到停下。</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Gravity pulls the balls down.</source>
        <translation>小球受重力作用而下落。</translation>
    </message>
    <message>
        <source>Coefficient of friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>Change friction</source>
        <translation>更改摩擦</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙壁 %1</translation>
    </message>
    <message>
        <source>Previous wall</source>
        <translation>上一面墙壁</translation>
    </message>
    <message>
        <source>Next wall</source>
        <translation>下一面墙壁</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Change wall</source>
        <translation>更改墙壁</translation>
    </message>
    <message>
        <source>From x, y</source>
        <translation>起点 x, y</translation>
    </message>
    <message>
        <source>First end: x</source>
        <translation>起点：x</translation>
    </message>
    <message>
        <source>First end: y</source>
        <translation>起点：y</translation>
    </message>
    <message>
        <source>To x, y</source>
        <translation>终点 x, y</translation>
    </message>
    <message>
        <source>Second end: x</source>
        <translation>终点：x</translation>
    </message>
    <message>
        <source>Second end: y</source>
        <translation>终点：y</translation>
    </message>
    <message>
        <source>Length, angle</source>
        <translation>长度、角度</translation>
    </message>
    <message>
        <source>Edit the walls</source>
        <translation>编辑墙壁</translation>
    </message>
    <message>
        <source>A ring to aim at</source>
        <translation>用作目标的圆环</translation>
    </message>
    <message>
        <source>Its centre: x</source>
        <translation>中心：x</translation>
    </message>
    <message>
        <source>Its centre: y</source>
        <translation>中心：y</translation>
    </message>
    <message>
        <source>Its radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Change ring</source>
        <translation>更改圆环</translation>
    </message>
</context>
<context>
    <name>carom::EditorHeading</name>
    <message>
        <source>Now</source>
        <translation>此刻</translation>
    </message>
    <message>
        <source>A change acts at this instant, and the run goes on from there.</source>
        <translation>改动在此刻生效，运动从此刻继续。</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>A change is made to the start, and the run is computed anew.</source>
        <translation>改动作用于初始状态，整个过程重新计算。</translation>
    </message>
    <message>
        <source>Change the way of editing</source>
        <translation>切换编辑方式</translation>
    </message>
</context>
<context>
    <name>carom::Evaluation</name>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>Light gates</source>
        <translation>光电门</translation>
    </message>
    <message>
        <source>collision at %1</source>
        <translation>%1 时的碰撞</translation>
    </message>
</context>
<context>
    <name>carom::Experiment</name>
    <message>
        <source>The lesson will no longer have these questions as they were asked.</source>
        <translation>这些题目将被改动或不再出现在课程中。</translation>
    </message>
    <message>
        <source>Start from this moment</source>
        <translation>以此刻为初始状态</translation>
    </message>
</context>
<context>
    <name>carom::ExportActions</name>
    <message>
        <source>Worksheet…</source>
        <translation>学案…</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存学案</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Every frame so far, as a table…</source>
        <translation>到目前为止每一帧的数据…</translation>
    </message>
    <message>
        <source>Every collision so far, as a table…</source>
        <translation>到目前为止每次碰撞的数据…</translation>
    </message>
    <message>
        <source>The arena as a picture…</source>
        <translation>实验场地的截图…</translation>
    </message>
    <message>
        <source>The charts as a picture…</source>
        <translation>各图像的截图…</translation>
    </message>
    <message>
        <source>The arena to the clipboard</source>
        <translation>复制场地到剪贴板</translation>
    </message>
    <message>
        <source>The charts to the clipboard</source>
        <translation>复制图像到剪贴板</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save the table from 0 to %1</source>
        <translation>保存 0 到 %1 的数据表</translation>
    </message>
    <message>
        <source>The class&apos;s results…</source>
        <translation>全班作答情况…</translation>
    </message>
    <message>
        <source>sheets: %1</source>
        <translation>学案 %1</translation>
    </message>
    <message>
        <source>solutions: %1</source>
        <translation>解答 %1</translation>
    </message>
    <message>
        <source>all answers: %1</source>
        <translation>答案汇总 %1</translation>
    </message>
    <message>
        <source>notes for the teacher: %1</source>
        <translation>教师用页 %1</translation>
    </message>
    <message>
        <source>“%1” was saved. Pages with %2.</source>
        <translation>已保存“%1”。页码：%2。</translation>
    </message>
    <message>
        <source>Open it to print</source>
        <translation>打开并打印</translation>
    </message>
    <message>
        <source>Save the lab report</source>
        <translation>保存实验报告</translation>
    </message>
    <message>
        <source>Lab report…</source>
        <translation>实验报告…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>All measured runs, as a table…</source>
        <translation>所有实验的测量结果（表格）…</translation>
    </message>
</context>
<context>
    <name>carom::Exporter</name>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>That would be more than %1 rows. Choose a longer interval or a shorter time.</source>
        <translation>行数将超过 %1。请增大时间间隔或缩短时长。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞序号</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>First touch</source>
        <translation>开始接触</translation>
    </message>
</context>
<context>
    <name>carom::FileMenu</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>&amp;New set-up…</source>
        <translation>新建实验(&amp;N)…</translation>
    </message>
    <message>
        <source>New set-up</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>Show the measurement again</source>
        <translation>重新显示测量</translation>
    </message>
    <message>
        <source>&amp;Measurement</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>打开测量记录…</translation>
    </message>
    <message>
        <source>Table for light gates</source>
        <translation>光电门数据表</translation>
    </message>
</context>
<context>
    <name>carom::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>文件超过了 %1 MB。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>这是文件夹、管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file is write-protected.</source>
        <translation>该文件是只读的。</translation>
    </message>
    <message>
        <source>The folder is write-protected.</source>
        <translation>该文件夹是只读的。</translation>
    </message>
</context>
<context>
    <name>carom::Gallery</name>
    <message>
        <source>The remote’s arrows choose, and its start button opens.</source>
        <translation>用翻页笔的翻页键选择，用放映键打开。</translation>
    </message>
</context>
<context>
    <name>carom::GalleryActions</name>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>上一课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>1. Momentum and its conservation</source>
        <translation>一、动量与动量守恒</translation>
    </message>
    <message>
        <source>2. Sticking and recoil</source>
        <translation>二、完全非弹性碰撞与反冲</translation>
    </message>
    <message>
        <source>3. Elastic and other collisions</source>
        <translation>三、弹性碰撞与非弹性碰撞</translation>
    </message>
    <message>
        <source>4. Force and time</source>
        <translation>四、冲量与动量定理</translation>
    </message>
    <message>
        <source>5. Several phases</source>
        <translation>五、多过程问题</translation>
    </message>
    <message>
        <source>6. In the plane</source>
        <translation>六、平面内的碰撞</translation>
    </message>
    <message>
        <source>7. Gases, chaos and computers</source>
        <translation>七、气体、混沌与计算机模拟</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
</context>
<context>
    <name>carom::GasDiagram</name>
    <message>
        <source>Speed distribution</source>
        <translation>速率分布</translation>
    </message>
    <message>
        <source>Mean energy, %1</source>
        <translation>平均动能（%1）</translation>
    </message>
    <message>
        <source>Mean energy of all</source>
        <translation>全部小球的平均动能</translation>
    </message>
    <message>
        <source>Ideal gas, NkT/A</source>
        <translation>理想气体，NkT/A</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均速率 %1</translation>
    </message>
    <message>
        <source>A histogram needs many moving balls, of at most %1 kinds.</source>
        <translation>直方图需要大量运动的小球，且种类不超过 %1 种。</translation>
    </message>
    <message>
        <source>Mean pressure on the walls</source>
        <translation>墙壁所受的平均压强</translation>
    </message>
    <message>
        <source>Hard-disk theory</source>
        <translation>计入小球大小的理论值</translation>
    </message>
    <message>
        <source>%1 balls, %2 each</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Maxwell</source>
        <translation>麦克斯韦分布</translation>
    </message>
    <message>
        <source>Carts</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>%1 carts, %2 each</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>A histogram needs many moving carts, of at most %1 kinds.</source>
        <translation>直方图需要大量运动的小车，且种类不超过 %1 种。</translation>
    </message>
    <message>
        <source>Started left, now right</source>
        <translation>起初在左，现在在右</translation>
    </message>
    <message>
        <source>Started right, now right</source>
        <translation>起初在右，现在在右</translation>
    </message>
</context>
<context>
    <name>carom::GateForm</name>
    <message>
        <source>Flag length</source>
        <translation>挡光片宽度</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>添加一次实验</translation>
    </message>
    <message>
        <source>What the gates show</source>
        <translation>光电门的读数类型</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Times of a flag</source>
        <translation>挡光时间</translation>
    </message>
    <message>
        <source>Edit the light gates</source>
        <translation>编辑光电门数据</translation>
    </message>
    <message>
        <source>Type a minus for a cart that moves to the left, and 0 for one at rest.</source>
        <translation>向左运动的小车填负值，静止的填 0。</translation>
    </message>
    <message>
        <source>Mass of body %1</source>
        <translation>物体 %1 的质量</translation>
    </message>
    <message>
        <source>Body %1 before</source>
        <translation>物体 %1 碰前</translation>
    </message>
    <message>
        <source>Body %1 after</source>
        <translation>物体 %1 碰后</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>Type the flag length first, so that the values can be converted.</source>
        <translation>请先输入挡光片宽度，以便换算数值。</translation>
    </message>
</context>
<context>
    <name>carom::Givens</name>
    <message>
        <source>The force would point the other way.</source>
        <translation>力的方向应当相反。</translation>
    </message>
    <message>
        <source>It must be greater than 0.</source>
        <translation>该值必须大于 0。</translation>
    </message>
    <message>
        <source>It is a size, so it cannot be negative.</source>
        <translation>这是一个量的大小，不能为负。</translation>
    </message>
    <message>
        <source>It must lie between 0° and 180°.</source>
        <translation>该值必须在 0° 到 180° 之间。</translation>
    </message>
    <message>
        <source>Type a number, or a multiple of a letter such as 3m or 2u/3.</source>
        <translation>请输入一个数，或字母的倍数，例如 3m 或 2u/3。</translation>
    </message>
    <message>
        <source>These letters stand for another kind of quantity.</source>
        <translation>这些字母表示的是另一种物理量。</translation>
    </message>
    <message>
        <source>As the task says</source>
        <translation>由题意</translation>
    </message>
</context>
<context>
    <name>carom::Help</name>
    <message>
        <source>In the arena</source>
        <translation>在场地中</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Place a ball</source>
        <translation>放置小球</translation>
    </message>
    <message>
        <source>Drag a ball</source>
        <translation>拖动小球</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动小球</translation>
    </message>
    <message>
        <source>Drag an arrow&apos;s tip</source>
        <translation>拖动箭头尖端</translation>
    </message>
    <message>
        <source>Change the velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Move the view; the wheel zooms</source>
        <translation>平移视图；滚轮可缩放</translation>
    </message>
    <message>
        <source>Select the previous or next ball</source>
        <translation>选择上一个或下一个小球</translation>
    </message>
    <message>
        <source>Move the selected ball</source>
        <translation>移动选中的小球</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>平移视图</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>关于 Carom</translation>
    </message>
    <message>
        <source>A collision lab that computes the exact moment of every contact.

Carom is free software under the GNU General Public License, version 3 or later. It comes without any warranty.</source>
        <translation>精确计算每次接触时刻的碰撞实验室。

Carom 是自由软件，采用 GNU 通用公共许可证第 3 版或更高版本，不附带任何担保。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>In presentation mode</source>
        <translation>在演示模式中</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Press “Play”. The charts show the energy and the momentum.</source>
        <translation>点击“播放”，图像会显示能量和动量。</translation>
    </message>
    <message>
        <source>“Next collision” stops at the contact, and shows why the balls leave as they do.</source>
        <translation>“下一次碰撞”会停在接触的瞬间，并显示小球碰后为什么这样运动。</translation>
    </message>
    <message>
        <source>“Lessons” has experiments with questions for a class.</source>
        <translation>“课程”中有带问题的课堂实验。</translation>
    </message>
    <message>
        <source>Change a mass under “At the start”, and see what changes. “Track” has carts in one dimension.</source>
        <translation>在“初始状态”下改变质量，看看有什么变化。“导轨”上是做一维运动的小车。</translation>
    </message>
    <message>
        <source>Go on in the lesson, or through the next collision step by step</source>
        <translation>继续课程，或逐步演示下一次碰撞</translation>
    </message>
    <message>
        <source>Start presenting; then play or pause</source>
        <translation>开始演示；之后用于播放或暂停</translation>
    </message>
    <message>
        <source>Stop presenting; after F5, play or pause, as a remote needs</source>
        <translation>结束演示；紧接 F5 时为播放或暂停，以配合翻页笔</translation>
    </message>
    <message>
        <source>Flick a ball</source>
        <translation>甩动小球</translation>
    </message>
    <message>
        <source>Throw it, under “Now”</source>
        <translation>在“此刻”下将它抛出</translation>
    </message>
    <message>
        <source>Drag a rim or a side</source>
        <translation>拖动小球边缘或墙壁</translation>
    </message>
    <message>
        <source>Resize the ball or the box</source>
        <translation>更改小球或场地的大小</translation>
    </message>
    <message>
        <source>Drag on the floor</source>
        <translation>在空白处拖动</translation>
    </message>
    <message>
        <source>Select several balls</source>
        <translation>框选多个小球</translation>
    </message>
    <message>
        <source>Right-click or long press</source>
        <translation>右键单击或长按</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Middle button or two fingers</source>
        <translation>鼠标中键或双指</translation>
    </message>
</context>
<context>
    <name>carom::ImpactText</name>
    <message>
        <source>%1 hit a wall.</source>
        <translation>%1 撞到了墙壁。</translation>
    </message>
    <message>
        <source>It kept its kinetic energy.</source>
        <translation>它的动能不变。</translation>
    </message>
    <message>
        <source>Each kept its kinetic energy.</source>
        <translation>两球的动能都不变。</translation>
    </message>
    <message>
        <source>%1 of kinetic energy became internal energy.</source>
        <translation>%1 的动能转化为内能。</translation>
    </message>
    <message>
        <source>%1 lost %2 of energy: %3 gained %4, and the rest became internal energy.</source>
        <translation>%1 损失了 %2 的能量：%3 获得 %4，其余转化为内能。</translation>
    </message>
    <message>
        <source>%1 gave %2 of energy to %3.</source>
        <translation>%1 把 %2 的能量传给了%3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Several hits at once: %1.</source>
        <translation>同时发生多次碰撞：%1。</translation>
    </message>
    <message>
        <source>%1 collided.</source>
        <translation>%1 发生了碰撞。</translation>
    </message>
</context>
<context>
    <name>carom::ImpulseSum</name>
    <message>
        <source>Contact %1, from %2 to %3:</source>
        <translation>接触 %1，从%2 到%3：</translation>
    </message>
    <message>
        <source>Impulse equals change of momentum:</source>
        <translation>动量定理：</translation>
    </message>
    <message>
        <source>Several contacts act at once, so no single formula gives the result. Carom finds the impulse J of all contacts together.</source>
        <translation>多处接触同时起作用，无法用单个公式得出结果。Carom 会一并求出各处接触的冲量 I。</translation>
    </message>
    <message>
        <source>The first %1 velocities afterwards:</source>
        <translation>前 %1 个碰后速度：</translation>
    </message>
    <message>
        <source>The velocities afterwards:</source>
        <translation>碰后的速度：</translation>
    </message>
</context>
<context>
    <name>carom::JsonFields</name>
    <message>
        <source>Expected keys and values between { and }.</source>
        <translation>此处应为写在 { 和 } 之间的键和值。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotation marks.</source>
        <translation>“%1”必须是不带引号的数。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” must be a text in quotation marks.</source>
        <translation>“%1”必须是带引号的文本。</translation>
    </message>
    <message>
        <source>“%1” must be a list between [ and ].</source>
        <translation>“%1”必须是写在 [ 和 ] 之间的列表。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a place in a file, and what is wrong there</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” takes only these values: %2.</source>
        <translation>“%1”只能取以下值：%2。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>“%1”必须是 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>The file is damaged. Line %1 is not valid JSON: %2.</source>
        <translation>文件已损坏。第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>“%1” must be a list of two numbers.</source>
        <translation>“%1”必须是由两个数组成的列表。</translation>
    </message>
    <message>
        <source>“%1” takes only numbers and null.</source>
        <translation>“%1”只能包含数字和 null。</translation>
    </message>
</context>
<context>
    <name>carom::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>carom::KindBar</name>
    <message>
        <source>not known</source>
        <translation>类型未知</translation>
    </message>
    <message>
        <source>bounce elastically</source>
        <translation>弹性碰撞</translation>
    </message>
    <message>
        <source>bounce with e</source>
        <translation>按 e 碰撞</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>粘在一起</translation>
    </message>
    <message>
        <source>are pushed apart</source>
        <translation>相互推开</translation>
    </message>
    <message>
        <source>feels a force</source>
        <translation>受到一个力</translation>
    </message>
    <message>
        <source>bounces off a wall</source>
        <translation>被墙壁弹回</translation>
    </message>
    <message>
        <source>is a steady jet</source>
        <translation>是连续的射流</translation>
    </message>
    <message>
        <source>%1 comes down a ramp, or drops</source>
        <translation>%1沿斜面滑下或下落</translation>
    </message>
    <message>
        <source>%1 slides over a rough floor</source>
        <translation>%1在粗糙地面上滑行</translation>
    </message>
    <message>
        <source>%1 swings down on a thread</source>
        <translation>%1悬在细线上摆下</translation>
    </message>
    <message>
        <source>%1 is pushed from rest</source>
        <translation>%1从静止被推动</translation>
    </message>
    <message>
        <source>%1 goes up a ramp, or rises</source>
        <translation>%1冲上斜面或上升</translation>
    </message>
    <message>
        <source>%1 slides to rest</source>
        <translation>%1滑行直到停下</translation>
    </message>
    <message>
        <source>%1 swings up on a thread</source>
        <translation>%1悬在细线上摆起</translation>
    </message>
    <message>
        <source>%1 bounces off a wall</source>
        <translation>%1被墙壁弹回</translation>
    </message>
    <message>
        <source>What the task is about</source>
        <translation>题目的研究对象</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>发生的过程</translation>
    </message>
    <message>
        <source>Line or plane</source>
        <translation>直线或平面</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>两个物体</translation>
    </message>
    <message>
        <source>One body</source>
        <translation>一个物体</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>当前场景</translation>
    </message>
    <message>
        <source>+ After</source>
        <translation>+ 碰后过程</translation>
    </message>
    <message>
        <source>+ Before</source>
        <translation>+ 碰前过程</translation>
    </message>
    <message>
        <source>on a line</source>
        <translation>在直线上</translation>
    </message>
    <message>
        <source>in the plane: x and y</source>
        <translation>在平面内：x 和 y</translation>
    </message>
    <message>
        <source>in the plane: speed and direction</source>
        <translation>在平面内：大小和方向</translation>
    </message>
    <message>
        <source>in the plane: angles to the line of centres</source>
        <translation>在平面内：与球心连线的夹角</translation>
    </message>
    <message>
        <source>in the plane: angles to the wall</source>
        <translation>在平面内：与墙壁的夹角</translation>
    </message>
    <message>
        <source>It</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>The pair</source>
        <translation>两物体一起</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>They then meet again</source>
        <translation>之后两者再次相碰</translation>
    </message>
    <message>
        <source>Body 2 hits a third body</source>
        <translation>物体 2 再碰第三个物体</translation>
    </message>
    <message>
        <source>This kind of task has nothing here</source>
        <translation>这类题目没有此类过程</translation>
    </message>
    <message>
        <source>%1 moves on steadily</source>
        <translation>%1继续匀速运动</translation>
    </message>
</context>
<context>
    <name>carom::Lab</name>
    <message>
        <source>Edit lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>That moment is now the start. Undo brings the run back.</source>
        <translation>该时刻已成为初始状态。撤销可恢复原来的过程。</translation>
    </message>
    <message>
        <source>That would be too fast to see, so the clock now runs at %1× real time.</source>
        <translation>这样快得看不清，因此时钟现在以真实时间的 %1 倍运行。</translation>
    </message>
    <message>
        <source>The run goes on anew from here. Undo brings back what you did later.</source>
        <translation>运动从此刻起重新进行。撤销可恢复之后的操作。</translation>
    </message>
    <message>
        <source>%1 had no room to grow, and has moved to the nearest free place.</source>
        <translation>%1 没有足够的空间变大，已移到最近的空位。</translation>
    </message>
    <message>
        <source>You have thrown %1.</source>
        <translation>已抛出%1。</translation>
    </message>
    <message>
        <source>With the new start, what you did in mid-run is gone. Undo brings it back.</source>
        <translation>初始状态改变后，运行途中的手动操作已被清除。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Go to its first hit</source>
        <translation>转到它的第一次碰撞</translation>
    </message>
    <message>
        <source>Make two balls meet</source>
        <translation>让两个小球相碰</translation>
    </message>
    <message>
        <source>Go on as a scene</source>
        <translation>作为场景继续</translation>
    </message>
    <message>
        <source>This is now an ordinary scene. The measurement is kept under File &gt; Measurement.</source>
        <translation>现在这是一个普通场景。测量仍保留在“文件 &gt; 测量”中。</translation>
    </message>
    <message>
        <source>Back to it</source>
        <translation>返回测量</translation>
    </message>
</context>
<context>
    <name>carom::LabReport</name>
    <message>
        <source>Lab report: a collision</source>
        <translation>实验报告：碰撞</translation>
    </message>
    <message>
        <source>My conclusion</source>
        <translation>我的结论</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>日期：%1</translation>
    </message>
    <message>
        <source>flag length %1</source>
        <translation>挡光片宽度 %1</translation>
    </message>
    <message>
        <source>No collision was found in this run.</source>
        <translation>这次实验中未找到碰撞。</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>碰前瞬间</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>碰后瞬间</translation>
    </message>
</context>
<context>
    <name>carom::LawWriter</name>
    <message>
        <source>%1 after</source>
        <translation>%1（碰后）</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1（碰前）</translation>
    </message>
    <message>
        <source>Mass per time</source>
        <translation>单位时间的质量</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>平均作用力</translation>
    </message>
    <message>
        <source>Force equals the change of momentum per time</source>
        <translation>力等于动量的变化率</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>the body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Mass of %1</source>
        <translation>%1 的质量</translation>
    </message>
    <message>
        <source>Bodies that stick have one velocity</source>
        <translation>粘在一起的物体具有共同速度</translation>
    </message>
    <message>
        <source>They move as one until they are pushed apart</source>
        <translation>推开之前两者一起运动</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Velocity of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 的速率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Velocity x of %1</source>
        <translation>%1 速度的 x 分量</translation>
    </message>
    <message>
        <source>Velocity y of %1</source>
        <translation>%1 速度的 y 分量</translation>
    </message>
    <message>
        <source>Direction of %1</source>
        <translation>%1 的运动方向</translation>
    </message>
    <message>
        <source>Speed and direction from the components</source>
        <translation>由分量求速率和方向</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>The direction gives the ratio of the components</source>
        <translation>由方向得到分量之比</translation>
    </message>
    <message>
        <source>Momentum x of %1</source>
        <translation>%1 动量的 x 分量</translation>
    </message>
    <message>
        <source>Momentum of %1</source>
        <translation>%1 的动量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Momentum y of %1</source>
        <translation>%1 动量的 y 分量</translation>
    </message>
    <message>
        <source>Size from the components</source>
        <translation>由分量求大小</translation>
    </message>
    <message>
        <source>The direction is that of the momentum</source>
        <translation>方向与动量的方向相同</translation>
    </message>
    <message>
        <source>Size of the momentum of %1</source>
        <translation>%1 动量的大小</translation>
    </message>
    <message>
        <source>Kinetic energy of %1</source>
        <translation>%1 的动能</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Conservation of momentum</source>
        <translation>动量守恒定律</translation>
    </message>
    <message>
        <source>There is one body</source>
        <translation>只有一个物体</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Total momentum x</source>
        <translation>总动量的 x 分量</translation>
    </message>
    <message>
        <source>Total momentum y</source>
        <translation>总动量的 y 分量</translation>
    </message>
    <message>
        <source>Size of the total momentum</source>
        <translation>总动量的大小</translation>
    </message>
    <message>
        <source>Direction of the total momentum</source>
        <translation>总动量的方向</translation>
    </message>
    <message>
        <source>Size and direction from the components</source>
        <translation>由分量求大小和方向</translation>
    </message>
    <message>
        <source>Law of cosines in the triangle of momenta</source>
        <translation>在动量三角形中用余弦定理</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>总动能</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy</source>
        <translation>机械能守恒定律</translation>
    </message>
    <message>
        <source>Deflection of %1</source>
        <translation>%1 的偏转角</translation>
    </message>
    <message>
        <source>Angle between the paths after</source>
        <translation>碰后两轨迹的夹角</translation>
    </message>
    <message>
        <source>Mass ratio m₂/m₁</source>
        <translation>质量比 m₂/m₁</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>质量比</translation>
    </message>
    <message>
        <source>Conservation of momentum along %1</source>
        <translation>%1 方向动量守恒</translation>
    </message>
    <message>
        <source>%1; they stick</source>
        <translation>%1；两者粘在一起</translation>
    </message>
    <message>
        <source>%1, divided by m₁</source>
        <translation>%1，两边除以 m₁</translation>
    </message>
    <message>
        <source>Impulse equals change of momentum</source>
        <translation>动量定理</translation>
    </message>
    <message>
        <source>Impulse %1 on %2</source>
        <translation>%2 所受冲量的 %1 分量</translation>
    </message>
    <message>
        <source>The impulse on body 2 is equal and opposite</source>
        <translation>物体 2 所受的冲量大小相等、方向相反</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Size of the impulse</source>
        <translation>冲量的大小</translation>
    </message>
    <message>
        <source>Nothing would happen: no velocity changes.</source>
        <translation>什么也不会发生：速度都没有变化。</translation>
    </message>
    <message>
        <source>Time of the force</source>
        <translation>力的作用时间</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>作用时间</translation>
    </message>
    <message>
        <source>Impulse is force times time</source>
        <translation>冲量等于力乘以时间</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>制动距离</translation>
    </message>
    <message>
        <source>The motion would turn round, so that it has no one stopping distance.</source>
        <translation>运动会反向，因此没有唯一的制动距离。</translation>
    </message>
    <message>
        <source>The work of a constant force equals the change of kinetic energy</source>
        <translation>动能定理（恒力做功）</translation>
    </message>
    <message>
        <source>A constant force: the distance is the mean velocity times the time</source>
        <translation>恒力作用：位移等于平均速度乘以时间</translation>
    </message>
    <message>
        <source>Elasticity e</source>
        <translation>恢复系数 e</translation>
    </message>
    <message>
        <source>The collision is elastic</source>
        <translation>碰撞是弹性的</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>碰后粘在一起</translation>
    </message>
    <message>
        <source>Line of centres</source>
        <translation>球心连线</translation>
    </message>
    <message>
        <source>They have the same velocity, so they never meet.</source>
        <translation>两者速度相同，永远不会相碰。</translation>
    </message>
    <message>
        <source>Elastic collision: they part as fast as they close</source>
        <translation>弹性碰撞：分离速度等于接近速度</translation>
    </message>
    <message>
        <source>Elastic collision: momentum and kinetic energy are conserved</source>
        <translation>弹性碰撞：动量守恒且机械能守恒</translation>
    </message>
    <message>
        <source>Newton’s law of restitution</source>
        <translation>牛顿碰撞定律</translation>
    </message>
    <message>
        <source>Parts along the line of centres (n) and across it (t)</source>
        <translation>沿球心连线（n）和垂直于连线（t）的分量</translation>
    </message>
    <message>
        <source>Parts at right angles to the wall (n) and along it (t)</source>
        <translation>垂直于墙壁（n）和沿墙壁（t）的分量</translation>
    </message>
    <message>
        <source>The part t stays as it is, since the surfaces are smooth</source>
        <translation>表面光滑，t 分量不变</translation>
    </message>
    <message>
        <source>The parts n and t joined again; t stays as it is, since the surfaces are smooth</source>
        <translation>合成 n、t 两个分量；表面光滑，t 分量不变</translation>
    </message>
    <message>
        <source>Directions count from the line of centres</source>
        <translation>方向从球心连线量起</translation>
    </message>
    <message>
        <source>Conservation of momentum along the line of centres</source>
        <translation>沿球心连线方向动量守恒</translation>
    </message>
    <message>
        <source>The impulse acts along the line of centres</source>
        <translation>冲量沿球心连线</translation>
    </message>
    <message>
        <source>They do not close in along the line of centres, which runs from body 1 to body 2.</source>
        <translation>两者没有沿球心连线（由物体 1 指向物体 2）相互靠近。</translation>
    </message>
    <message>
        <source>Normal of the wall</source>
        <translation>墙壁的法线</translation>
    </message>
    <message>
        <source>Direction of the wall</source>
        <translation>墙壁的方向</translation>
    </message>
    <message>
        <source>The normal is at right angles to the wall</source>
        <translation>法线垂直于墙壁</translation>
    </message>
    <message>
        <source>Directions count from the wall</source>
        <translation>方向从墙壁量起</translation>
    </message>
    <message>
        <source>The impulse is at right angles to the wall</source>
        <translation>冲量垂直于墙壁</translation>
    </message>
    <message>
        <source>It does not move towards the wall.</source>
        <translation>物体没有朝墙壁运动。</translation>
    </message>
    <message>
        <source>Energy converted</source>
        <translation>转化的能量</translation>
    </message>
    <message>
        <source>The kinetic energy that is missing has been converted</source>
        <translation>减少的动能转化为其他形式的能量</translation>
    </message>
    <message>
        <source>Share of the energy converted</source>
        <translation>转化的能量所占比例</translation>
    </message>
    <message>
        <source>The share that is not converted remains</source>
        <translation>未转化的部分仍是动能</translation>
    </message>
    <message>
        <source>The energy set free has become kinetic energy</source>
        <translation>释放的能量转化为动能</translation>
    </message>
    <message>
        <source>Energy set free</source>
        <translation>释放的能量</translation>
    </message>
    <message>
        <source>Being pushed apart cannot take energy away.</source>
        <translation>相互推开不会使动能减少。</translation>
    </message>
    <message>
        <source>An elastic collision converts no energy</source>
        <translation>弹性碰撞没有动能损失</translation>
    </message>
    <message>
        <source>Energy converted, by conservation of momentum and the elasticity</source>
        <translation>由动量守恒和恢复系数求转化的能量</translation>
    </message>
    <message>
        <source>The share that is not converted is e²</source>
        <translation>未转化的部分所占比例为 e²</translation>
    </message>
    <message>
        <source>For that, one must pass through the other.</source>
        <translation>这要求一个物体穿过另一个物体。</translation>
    </message>
    <message>
        <source>Momentum fits, but %1 would have to be set free: they must have been pushed apart.</source>
        <translation>动量守恒，但需要释放 %1：两者一定是被推开的。</translation>
    </message>
    <message>
        <source>One would have to pass through the other.</source>
        <translation>一个物体必须穿过另一个物体才行。</translation>
    </message>
    <message>
        <source>It would pass through the wall.</source>
        <translation>物体将穿过墙壁。</translation>
    </message>
    <message>
        <source>Momentum fits, but %1 would have to be set free.</source>
        <translation>动量守恒，但需要释放 %1。</translation>
    </message>
    <message>
        <source>%1 would have to be set free.</source>
        <translation>需要释放 %1。</translation>
    </message>
    <message>
        <source>An elasticity above 1 would need energy to be set free.</source>
        <translation>恢复系数大于 1 就需要释放能量。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Coefficient of friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>Length of the thread</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>Angle reached</source>
        <translation>最大摆角</translation>
    </message>
    <message>
        <source>Angle at release</source>
        <translation>释放时的摆角</translation>
    </message>
    <message>
        <source>The height on a thread</source>
        <translation>悬线上的高度</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>初始高度</translation>
    </message>
    <message>
        <source>Conservation of energy on the way down, divided by the mass</source>
        <translation>下降过程机械能守恒，两边除以质量</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初速率</translation>
    </message>
    <message>
        <source>Distance to the collision</source>
        <translation>到碰撞处的距离</translation>
    </message>
    <message>
        <source>Friction’s work takes kinetic energy, divided by the mass</source>
        <translation>摩擦力做功，由动能定理，两边除以质量</translation>
    </message>
    <message>
        <source>Force of the push</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Time of the push</source>
        <translation>推力的作用时间</translation>
    </message>
    <message>
        <source>Distance of the push</source>
        <translation>推力的作用距离</translation>
    </message>
    <message>
        <source>The impulse of the push gives the momentum</source>
        <translation>推力的冲量等于获得的动量</translation>
    </message>
    <message>
        <source>The work of the push gives the kinetic energy</source>
        <translation>推力做的功等于获得的动能</translation>
    </message>
    <message>
        <source>Height reached</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Conservation of energy on the way up, divided by the mass</source>
        <translation>上升过程机械能守恒，两边除以质量</translation>
    </message>
    <message>
        <source>Distance slid</source>
        <translation>滑行距离</translation>
    </message>
    <message>
        <source>Time of the slide</source>
        <translation>滑行时间</translation>
    </message>
    <message>
        <source>Friction’s work takes all the kinetic energy, divided by the mass</source>
        <translation>摩擦力做功使动能减为零，两边除以质量</translation>
    </message>
    <message>
        <source>Friction’s impulse takes all the momentum, divided by the mass</source>
        <translation>摩擦力的冲量使动量减为零，两边除以质量</translation>
    </message>
    <message>
        <source>Elasticity at the wall</source>
        <translation>与墙壁的恢复系数</translation>
    </message>
    <message>
        <source>Velocity after the wall</source>
        <translation>被墙壁弹回后的速度</translation>
    </message>
    <message>
        <source>Impulse of the wall</source>
        <translation>墙壁的冲量</translation>
    </message>
    <message>
        <source>Newton’s law of restitution at the wall</source>
        <translation>对墙壁用牛顿碰撞定律</translation>
    </message>
    <message>
        <source>Distance apart at rest</source>
        <translation>停下后的间距</translation>
    </message>
    <message>
        <source>They slide in opposite directions</source>
        <translation>两者反向滑行</translation>
    </message>
    <message>
        <source>They slide in the same direction</source>
        <translation>两者同向滑行</translation>
    </message>
    <message>
        <source>Velocity of %1 after the second hit</source>
        <translation>%1 第二次碰撞后的速度</translation>
    </message>
    <message>
        <source>They do not meet a second time.</source>
        <translation>两者不会再次相碰。</translation>
    </message>
    <message>
        <source>Body 2 does not reach body 3.</source>
        <translation>物体 2 追不上物体 3。</translation>
    </message>
    <message>
        <source>Elasticity of the second hit</source>
        <translation>第二次碰撞的恢复系数</translation>
    </message>
    <message>
        <source>Conservation of momentum in the second hit</source>
        <translation>第二次碰撞动量守恒</translation>
    </message>
    <message>
        <source>Newton’s law of restitution in the second hit</source>
        <translation>对第二次碰撞用牛顿碰撞定律</translation>
    </message>
    <message>
        <source>Stopping or starting distance</source>
        <translation>制动或加速距离</translation>
    </message>
    <message>
        <source>Conservation of momentum with %1 at rest, by the law of cosines in the triangle of momenta</source>
        <translation>%1 原来静止，由动量守恒，在动量三角形中用余弦定理</translation>
    </message>
    <message>
        <source>A body at rest leaves along the line of centres</source>
        <translation>原来静止的物体沿球心连线弹出</translation>
    </message>
    <message>
        <source>Time after the collision</source>
        <translation>碰后经过的时间</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>通过的距离</translation>
    </message>
    <message>
        <source>Steady motion: the distance is the speed times the time</source>
        <translation>匀速运动：距离等于速率乘以时间</translation>
    </message>
    <message>
        <source>Share passed to body 2</source>
        <translation>传给物体 2 的比例</translation>
    </message>
    <message>
        <source>Share of the energy of body 1 that is passed to body 2</source>
        <translation>物体 1 的动能中传给物体 2 的比例</translation>
    </message>
</context>
<context>
    <name>carom::Ledger</name>
    <message>
        <source>kinetic</source>
        <comment>energy</comment>
        <translation>动能</translation>
    </message>
    <message>
        <source>total energy</source>
        <comment>of a chart</comment>
        <translation>总能量</translation>
    </message>
    <message>
        <source>potential</source>
        <comment>energy</comment>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>spring</source>
        <comment>energy</comment>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>internal</source>
        <comment>energy</comment>
        <translation>内能</translation>
    </message>
    <message>
        <source>heat of friction</source>
        <comment>energy</comment>
        <translation>摩擦生热</translation>
    </message>
    <message>
        <source>work done</source>
        <comment>energy</comment>
        <translation>推力做的功</translation>
    </message>
    <message>
        <source>carts + %1</source>
        <translation>小车 + %1</translation>
    </message>
    <message>
        <source>cart + %1</source>
        <translation>小车 + %1</translation>
    </message>
    <message>
        <source>balls + %1</source>
        <translation>小球 + %1</translation>
    </message>
    <message>
        <source>ball + %1</source>
        <translation>小球 + %1</translation>
    </message>
    <message>
        <source>total momentum</source>
        <comment>of a chart</comment>
        <translation>总动量</translation>
    </message>
    <message>
        <source>from outside</source>
        <comment>momentum</comment>
        <translation>外力的冲量</translation>
    </message>
    <message>
        <source>walls</source>
        <comment>their momentum</comment>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
</context>
<context>
    <name>carom::LessonActions</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Follow the lesson</source>
        <translation>课程引导模式</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始课程</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>举手统计</translation>
    </message>
    <message>
        <source>Write a lesson for this scene…</source>
        <translation>为此场景编写课程…</translation>
    </message>
    <message>
        <source>Edit this lesson…</source>
        <translation>编辑本课…</translation>
    </message>
    <message>
        <source>Copy and change this lesson…</source>
        <translation>复制并修改本课…</translation>
    </message>
    <message>
        <source>All are in</source>
        <translation>公布结果</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>跳过等待</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>carom::LessonAnswers</name>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predicted velocity x</source>
        <translation>预测速度的 x 分量</translation>
    </message>
    <message>
        <source>Predicted velocity y</source>
        <translation>预测速度的 y 分量</translation>
    </message>
    <message>
        <source>The result is still being computed…</source>
        <translation>结果仍在计算中…</translation>
    </message>
    <message>
        <source>This run has too many collisions for its result to be computed in advance.</source>
        <translation>这次运行的碰撞太多，无法预先算出结果。</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>The scene has changed since the right choice was set, so none is marked.</source>
        <translation>设定正确选项之后场景已改变，因此不标出任何选项。</translation>
    </message>
    <message>
        <source>Restore the question</source>
        <translation>恢复题目</translation>
    </message>
    <message>
        <source>This file no longer has a scene that fits the question. Open the lesson&apos;s original, or edit the lesson.</source>
        <translation>此文件中已没有与题目相符的场景。请打开课程原件，或编辑本课。</translation>
    </message>
    <message>
        <source>Your prediction, in words</source>
        <translation>用文字写下你的预测</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>一种解法：%1</translation>
    </message>
    <message>
        <source>✓ The goal is reached.</source>
        <translation>✓ 目标已达成。</translation>
    </message>
    <message>
        <source>Change the start, then press Next to try it.</source>
        <translation>修改初始条件，再按“下一步”试一试。</translation>
    </message>
    <message>
        <source>Not yet. Change a value and look again.</source>
        <translation>还没有达成。改一个值再看看。</translation>
    </message>
    <message>
        <source>The goal is not reached.</source>
        <translation>目标未达成。</translation>
    </message>
    <message>
        <source>This question needs a ball that is not there.</source>
        <translation>本题需要的小球不在场景中。</translation>
    </message>
    <message>
        <source>This question&apos;s values do not fit the scene. %1</source>
        <translation>本题的数值与场景不符。%1</translation>
    </message>
    <message>
        <source>The scene has been changed, and this question&apos;s wording no longer fits it.</source>
        <translation>场景已被修改，与本题的表述不再相符。</translation>
    </message>
    <message>
        <source>Your first prediction is kept. An answer now is saved as your later one.</source>
        <translation>你的首次预测会保留。现在的作答将记为再次作答。</translation>
    </message>
    <message>
        <source>The numbers are for the next question to work out.</source>
        <translation>具体数值留到下一题计算。</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
</context>
<context>
    <name>carom::LessonEditor</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Delete this question</source>
        <translation>删除此问题</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>The changes to the lesson will be lost.</source>
        <translation>对课程所做的更改将会丢失。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Your copy of a built-in lesson</source>
        <translation>内置课程的副本</translation>
    </message>
    <message>
        <source>Insert a quantity</source>
        <translation>插入物理量</translation>
    </message>
    <message>
        <source>Into the text that you are writing. Its value is computed, and follows the scene.</source>
        <translation>插入到正在编写的文字中。它的值由计算得出，并随场景变化。</translation>
    </message>
    <message>
        <source>Ask this question earlier</source>
        <translation>将本题前移</translation>
    </message>
    <message>
        <source>Ask this question later</source>
        <translation>将本题后移</translation>
    </message>
    <message>
        <source>Delete question %1?</source>
        <translation>删除第 %1 题？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>整节课</translation>
    </message>
    <message>
        <source>The lesson has a faulty formula.</source>
        <translation>课程中有错误的公式。</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>仍然保留</translation>
    </message>
    <message>
        <source>The lesson is ready. Save it, project it with F11, or print worksheets from the Lessons menu.</source>
        <translation>课程已就绪。可以保存、按 F11 投影，或从“课程”菜单打印学案。</translation>
    </message>
    <message>
        <source>As quantities, these typed numbers would follow the scene and could change between the versions of a worksheet:</source>
        <translation>这些直接输入的数字改为物理量后，会随场景更新，也能在学案的各套中取不同的值：</translation>
    </message>
    <message>
        <source>Make them quantities</source>
        <translation>改为物理量</translation>
    </message>
    <message>
        <source>Keep as typed</source>
        <translation>保持原样</translation>
    </message>
</context>
<context>
    <name>carom::LessonForm</name>
    <message>
        <source>Those that fit each question</source>
        <translation>随各题自动选择</translation>
    </message>
    <message>
        <source>Take overlays, speed and frame from the window</source>
        <translation>采用窗口当前的叠加显示、播放速度和参考系</translation>
    </message>
    <message>
        <source>Goal</source>
        <comment>of a lesson</comment>
        <translation>目标</translation>
    </message>
    <message>
        <source>What the class will be able to do</source>
        <translation>学生学完后能做什么</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Shown before the first question</source>
        <translation>显示在第一题之前</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>The name of the law that it uses</source>
        <translation>所用规律的名称</translation>
    </message>
    <message>
        <source>Key statement</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The sentence to write down at the end</source>
        <translation>最后要记下的一句话</translation>
    </message>
    <message>
        <source>Now try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Shown after the last question: something to change and watch</source>
        <translation>显示在最后一题之后：让学生改一改、看一看</translation>
    </message>
    <message>
        <source>What I type is for %1 only</source>
        <translation>我输入的内容仅用于%1</translation>
    </message>
    <message>
        <source>To translate a lesson, switch Carom&apos;s language, tick this and reword the texts.</source>
        <translation>要翻译课程，请切换 Carom 的语言，勾选此项，再改写文字。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Students may change</source>
        <translation>学生可以修改</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>显示的图像</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Velocities</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The number of balls</source>
        <translation>小球个数</translation>
    </message>
    <message>
        <source>Arena and restitution</source>
        <translation>场地与恢复系数</translation>
    </message>
</context>
<context>
    <name>carom::LessonFormat</name>
    <message>
        <source>“%1” can have at most %2 entries.</source>
        <translation>“%1”最多只能有 %2 项。</translation>
    </message>
    <message>
        <source>“%1” cannot be set.</source>
        <translation>无法设置“%1”。</translation>
    </message>
    <message>
        <source>“hide” takes the names of start values, such as “m2”.</source>
        <translation>“hide”只能填初始值的名称，例如“m2”。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>Unknown overlays or pages were ignored: %1</source>
        <translation>已忽略未知的叠加显示或页面：%1</translation>
    </message>
    <message>
        <source>The formula “%1” is faulty or has an unknown name, so it gives no answer.</source>
        <translation>公式“%1”有误或含有未知名称，因此无法得出答案。</translation>
    </message>
    <message>
        <source>“%1” in a text is faulty or has an unknown name, so the class sees “?” there.</source>
        <translation>文字中的“%1”有误或含有未知名称，学生在此处会看到“?”。</translation>
    </message>
</context>
<context>
    <name>carom::LessonGuide</name>
    <message>
        <source>Only answers with a name are kept when the lesson is restarted.</source>
        <translation>重新开始课程时，只保留填写了姓名的作答。</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始课程</translation>
    </message>
    <message>
        <source>Leave the challenge</source>
        <translation>离开挑战</translation>
    </message>
    <message>
        <source>Restore the question</source>
        <translation>恢复题目</translation>
    </message>
</context>
<context>
    <name>carom::LessonPreview</name>
    <message>
        <source>Computed answer</source>
        <translation>计算出的答案</translation>
    </message>
    <message>
        <source>As the class will read it</source>
        <translation>学生看到的样子</translation>
    </message>
    <message>
        <source>This question&apos;s values do not fit the scene. %1</source>
        <translation>本题的数值与场景不符。%1</translation>
    </message>
    <message>
        <source>What the wording assumes is not true of the scene.</source>
        <translation>题目的前提与场景不符。</translation>
    </message>
    <message>
        <source>The collision at which the run is to end does not happen.</source>
        <translation>作为结束点的那次碰撞不会发生。</translation>
    </message>
    <message>
        <source>The goal is reached without any change.</source>
        <translation>不作任何修改就已达成目标。</translation>
    </message>
    <message>
        <source>Set values that reach the goal, to be shown if the class finds none.</source>
        <translation>请设定能达成目标的值；学生没有找到时会显示它们。</translation>
    </message>
    <message>
        <source>No choice is right.</source>
        <translation>没有正确的选项。</translation>
    </message>
    <message>
        <source>%1 in the question is no value of the scene. Is it mistyped, or is its unit missing?</source>
        <translation>题目中的 %1 不是场景中的值。是否输错，或漏写了单位？</translation>
    </message>
    <message>
        <source>On the projector, the question before has already shown this result. Ask this one earlier, or give it other values with “Change first”.</source>
        <translation>投影时，上一题已经显示了这个结果。请把本题提前，或用“先修改”给它换一组数值。</translation>
    </message>
</context>
<context>
    <name>carom::LessonQuestion</name>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Now try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>第 %1 题（共 %2 题）：%3</translation>
    </message>
    <message>
        <source>Change something and play it again.</source>
        <translation>改变一些条件，再播放一次。</translation>
    </message>
    <message>
        <source>Key statement</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Now try: %1</source>
        <translation>试一试：%1</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Show the working</source>
        <translation>显示计算过程</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>Less&amp;ons</source>
        <translation>课程(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program.</source>
        <translation>“%1”已被其他窗口或程序修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredChart</name>
    <message>
        <source>total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>lines: model</source>
        <translation>线：模型</translation>
    </message>
    <message>
        <source>dots: measured   lines: model</source>
        <translation>点：测量值   线：模型</translation>
    </message>
    <message>
        <source>This chart needs the masses.</source>
        <translation>此图像需要质量。</translation>
    </message>
    <message>
        <source>Chart of the measurement</source>
        <translation>测量图像</translation>
    </message>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredCharts</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有实验</translation>
    </message>
    <message>
        <source>Charts of the measurement</source>
        <translation>测量的各个图像</translation>
    </message>
    <message>
        <source>Choose the stretches</source>
        <translation>选择拟合区间</translation>
    </message>
    <message>
        <source>Reset stretches</source>
        <translation>重置区间</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredLayer</name>
    <message>
        <source>Dots and dashed outlines: measured. Filled bodies and their values: the model.</source>
        <translation>点和虚线轮廓：测量值。实心物体及其数值：模型。</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredPanel</name>
    <message>
        <source>Remove this run</source>
        <translation>删除这次实验</translation>
    </message>
    <message>
        <source>Go on as a scene</source>
        <translation>作为场景继续</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>隐藏结果</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>Run that is shown</source>
        <translation>当前显示的实验</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredResults</name>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>The results are hidden. Work them out first.</source>
        <translation>结果已隐藏，请先自己计算。</translation>
    </message>
    <message>
        <source>No collision was found in this run.</source>
        <translation>这次实验中未找到碰撞。</translation>
    </message>
    <message>
        <source>The results appear when the row is filled in.</source>
        <translation>填完这一行后显示结果。</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>碰前瞬间</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>碰后瞬间</translation>
    </message>
    <message>
        <source>This run has one body, and no bounce was found.</source>
        <translation>这次实验只有一个物体，且未找到反弹。</translation>
    </message>
    <message>
        <source>Mark a collision</source>
        <translation>标记碰撞</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredTable</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a quantity and its unit</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>速率 %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>This recording is simulated, with the noise of real sensors.</source>
        <translation>这些数据是模拟的，带有真实传感器的噪声。</translation>
    </message>
    <message>
        <source>The file names no unit of time, so seconds were taken.</source>
        <translation>文件未给出时间单位，已按秒处理。</translation>
    </message>
    <message>
        <source>That is %1 out of %2, the sum of the bodies’ momenta without their directions.</source>
        <translation>即 %1，相对于各物体动量大小之和 %2。</translation>
    </message>
    <message>
        <source>That includes the change of its direction.</source>
        <translation>其中包含方向的变化。</translation>
    </message>
    <message>
        <source>The ± holds only the scatter of the points. A small error of a mass or a sensor can explain the rest.</source>
        <translation>± 只反映数据点的起伏，其余部分可能来自质量或传感器的微小误差。</translation>
    </message>
    <message>
        <source>The velocities are very uncertain. A stretch may be too short, or hold a push or a part of the collision.</source>
        <translation>速度的不确定度很大。可能是区间太短，或其中包含了推动或碰撞过程的一部分。</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredText</name>
    <message>
        <source>Which column holds the time?</source>
        <translation>哪一列是时间？</translation>
    </message>
    <message>
        <source>Which column holds the position of body 1?</source>
        <translation>哪一列是物体 1 的位置？</translation>
    </message>
    <message>
        <source>Only one body has a column for y. Which column holds the other’s?</source>
        <translation>只有一个物体有 y 列。另一个物体的 y 在哪一列？</translation>
    </message>
    <message>
        <source>In which unit are the positions?</source>
        <translation>位置的单位是什么？</translation>
    </message>
    <message>
        <source>How many frames were taken in a second?</source>
        <translation>每秒拍摄多少帧？</translation>
    </message>
    <message>
        <source>How many pixels make one metre?</source>
        <translation>1 米相当于多少像素？</translation>
    </message>
    <message>
        <source>The times were rounded, and have been put back to even steps of %1.</source>
        <translation>时间经过了四舍五入，现已恢复为 %1 的等间隔。</translation>
    </message>
    <message>
        <source>The two sensors count in opposite directions, so that of body %1 has been turned round.</source>
        <translation>两个传感器的正方向相反，因此已将物体 %1 的读数反向。</translation>
    </message>
    <message>
        <source>The motion fits a mass ratio of m₂/m₁ = %1. Check the masses.</source>
        <translation>与运动相符的质量比为 m₂/m₁ = %1。请检查质量。</translation>
    </message>
    <message>
        <source>A force from outside may have acted, such as friction, a slope or a hand.</source>
        <translation>可能有外力作用，例如摩擦、导轨倾斜或手的触碰。</translation>
    </message>
    <message>
        <source>The wall has taken up momentum, and is not part of this balance.</source>
        <translation>墙壁获得了动量，但没有计入这里的总动量。</translation>
    </message>
    <message>
        <source>A velocity may have the wrong sign. Check the directions.</source>
        <translation>某个速度的正负号可能有误。请检查方向。</translation>
    </message>
    <message>
        <source>Something may have pushed the bodies apart, such as a spring.</source>
        <translation>可能有东西把两个物体推开了，例如弹簧。</translation>
    </message>
    <message>
        <source>At the end, body %1 is %2 away from its model.</source>
        <translation>最后，物体 %1 与模型相距 %2。</translation>
    </message>
    <message>
        <source>%1 The impulse is %2° off the line of centres: real bodies rub and spin.</source>
        <translation>%1冲量偏离球心连线 %2°：真实的物体会相互摩擦并转动。</translation>
    </message>
    <message>
        <source>The body’s momentum changed by %1 %.</source>
        <translation>物体的动量变化了 %1%。</translation>
    </message>
    <message>
        <source>The momentum changed by %1 %.</source>
        <translation>总动量变化了 %1%。</translation>
    </message>
    <message>
        <source>%1: e = %2.</source>
        <translation>%1：e = %2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>There was next to no kinetic energy before, and %1 afterwards</source>
        <translation>碰前几乎没有动能，碰后动能为 %1</translation>
    </message>
    <message>
        <source>There was next to no kinetic energy</source>
        <translation>几乎没有动能</translation>
    </message>
    <message>
        <source>The kinetic energy grew by %1 %</source>
        <translation>动能增加了 %1%</translation>
    </message>
    <message>
        <source>The kinetic energy changed by %1 %</source>
        <translation>动能变化了 %1%</translation>
    </message>
    <message>
        <source>%1 % of the body’s kinetic energy was converted</source>
        <translation>物体的动能有 %1% 转化为其他形式的能</translation>
    </message>
    <message>
        <source>%1 % of the kinetic energy was converted</source>
        <translation>动能有 %1% 转化为其他形式的能</translation>
    </message>
    <message>
        <source>Body %1 lacks %2 of its points. The others are used.</source>
        <translation>物体 %1 缺少 %2 个数据点，已使用其余的点。</translation>
    </message>
    <message>
        <source>The model stays with the dots, within their uncertainty.</source>
        <translation>在不确定度范围内，模型与各测量点相符。</translation>
    </message>
    <message>
        <source>The momentum fell by %1 %.</source>
        <translation>总动量减少了 %1%。</translation>
    </message>
    <message>
        <source>The momentum rose by %1 %.</source>
        <translation>总动量增加了 %1%。</translation>
    </message>
    <message>
        <source>The kinetic energy before is too uncertain for a comparison</source>
        <translation>碰前动能的不确定度太大，无法比较</translation>
    </message>
</context>
<context>
    <name>carom::MeasuredView</name>
    <message>
        <source>No simple model fits this run.</source>
        <translation>没有与这次实验相符的简单模型。</translation>
    </message>
    <message>
        <source>In the picture, body 2 is moved so that the two touch as they collide.</source>
        <translation>图中已平移物体 2，使二者在碰撞时恰好接触。</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementChange</name>
    <message>
        <source>Looking for collisions…</source>
        <translation>正在查找碰撞…</translation>
    </message>
    <message>
        <source>This must be above zero, and of a size that a school can measure.</source>
        <translation>该值必须大于零，且在学校可测量的范围内。</translation>
    </message>
    <message>
        <source>Change a mass</source>
        <translation>更改质量</translation>
    </message>
</context>
<context>
    <name>carom::MeasurementFormat</name>
    <message>
        <source>“%1” must be greater than 0.</source>
        <translation>“%1”必须大于 0。</translation>
    </message>
    <message>
        <source>“%1” may have at most %2 entries.</source>
        <translation>“%1”最多只能有 %2 项。</translation>
    </message>
    <message>
        <source>“%1” must not end before it begins.</source>
        <translation>“%1”的终点不能早于起点。</translation>
    </message>
    <message>
        <source>“values” needs a list for each column. All that are not empty must be equally long.</source>
        <translation>“values”中每一列都需要一个列表，且所有非空列表的长度必须相同。</translation>
    </message>
    <message>
        <source>The column “%1” is there twice.</source>
        <translation>“%1”这一列出现了两次。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>A recording needs “columns” and “runs”.</source>
        <translation>测量记录需要“columns”和“runs”。</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>测量记录 %1</translation>
    </message>
</context>
<context>
    <name>carom::MomentBox</name>
    <message>
        <source>Number of the collision, or time</source>
        <translation>碰撞序号或时刻</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>结束条件</translation>
    </message>
    <message>
        <source>After collision</source>
        <translation>碰撞序号</translation>
    </message>
    <message>
        <source>At the time</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>This must be more than 0 and at most %1.</source>
        <translation>此值必须大于 0 且不超过 %1。</translation>
    </message>
    <message>
        <source>After push or stop</source>
        <translation>推力或停止序号</translation>
    </message>
</context>
<context>
    <name>carom::MomentumDiagram</name>
    <message>
        <source>Momenta, tip to tail</source>
        <translation>动量的矢量和</translation>
    </message>
    <message>
        <source>one square is %1</source>
        <translation>每格 %1</translation>
    </message>
</context>
<context>
    <name>carom::MoveTool</name>
    <message>
        <source>Move ball</source>
        <translation>移动小球</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>移动小车</translation>
    </message>
    <message>
        <source>Move body</source>
        <translation>移动物体</translation>
    </message>
    <message>
        <source>Throw selection</source>
        <translation>抛出所选对象</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>移动所选对象</translation>
    </message>
    <message>
        <source>Throw ball</source>
        <translation>抛出小球</translation>
    </message>
    <message>
        <source>Change velocity</source>
        <translation>更改速度</translation>
    </message>
</context>
<context>
    <name>carom::NameDialog</name>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>This lesson was begun without a name. Was that you?</source>
        <translation>有人未填姓名就开始了本课。是你吗？</translation>
    </message>
    <message>
        <source>The work so far belongs to “%1”. Is that you?</source>
        <translation>目前的作答属于“%1”。是你本人吗？</translation>
    </message>
    <message>
        <source>No, start afresh</source>
        <translation>不是，从头开始</translation>
    </message>
    <message>
        <source>Yes, it is my work</source>
        <translation>是，这是我的作答</translation>
    </message>
    <message>
        <source>Yes, correct my name</source>
        <translation>是，更正我的姓名</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始课程</translation>
    </message>
    <message>
        <source>The lesson will restart. Your own first predictions are kept; anyone else starts afresh.</source>
        <translation>课程将重新开始。本人的首次预测会保留；其他人则从头开始。</translation>
    </message>
    <message>
        <source>Whose answers are these?</source>
        <translation>这是谁的作答？</translation>
    </message>
    <message>
        <source>Type the name of the person who gave these answers. They get a file of their own.</source>
        <translation>请输入作答者的姓名。作答将单独保存为一个文件。</translation>
    </message>
    <message>
        <source>For teachers: “Save the lesson alone” leaves the answers out.</source>
        <translation>教师可选“仅保存课程”：不保存作答。</translation>
    </message>
    <message>
        <source>For teachers: “Save the lesson alone” leaves the answers out and replaces “%1”.</source>
        <translation>教师可选“仅保存课程”：不保存作答，并替换“%1”。</translation>
    </message>
    <message>
        <source>Save the lesson alone</source>
        <translation>仅保存课程</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Your answers, trials and plot are saved with this in one file. Give it to your teacher.</source>
        <translation>你的作答、实验记录和图像会一同保存在一个文件中。请把它交给老师。</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>你的结论</translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>No further collision is in sight.</source>
        <translation>未找到后续的碰撞。</translation>
    </message>
    <message>
        <source>Computing the collisions on the way…</source>
        <translation>正在计算这段时间内的碰撞…</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>停在此处</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到初始状态</translation>
    </message>
    <message>
        <source>There are too many collisions for this speed, so playback is slowed. None is skipped.</source>
        <translation>碰撞太多，播放已放慢，但不会漏掉任何一次碰撞。</translation>
    </message>
    <message>
        <source>Click to place a ball. Keep the button down and drag to give it a velocity.</source>
        <translation>单击可放置小球；按住并拖动可为它设定速度。</translation>
    </message>
    <message>
        <source>Press Play to watch the collision. You can drag the balls, and the tip of an arrow.</source>
        <translation>点击“播放”观看碰撞。小球和箭头尖端都可以拖动。</translation>
    </message>
    <message>
        <source>This run takes too long to compute anew, so it is back at its start.</source>
        <translation>重新计算这一过程耗时太长，因此已回到开始。</translation>
    </message>
    <message>
        <source>Click to place a cart. Keep the button down and drag to give it a velocity.</source>
        <translation>单击放置小车；按住并拖动可设定它的速度。</translation>
    </message>
    <message>
        <source>Press Play to watch the collision. You can drag the carts, and the tip of an arrow.</source>
        <translation>点击“播放”观察碰撞。小车和箭头的尖端都可以拖动。</translation>
    </message>
    <message>
        <source>Slow motion for this short contact: about %1 times slower.</source>
        <translation>接触时间很短，已放慢约 %1 倍。</translation>
    </message>
    <message>
        <source>Change contact</source>
        <translation>更改接触方式</translation>
    </message>
    <message>
        <source>Take that</source>
        <translation>采用此值</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>更改大小</translation>
    </message>
    <message>
        <source>In a contact this long, the bodies would be pressed in further than their size allows.</source>
        <translation>作用时间这么长，物体的压缩量会超过其自身的尺寸。</translation>
    </message>
    <message>
        <source>Make the set-up larger</source>
        <translation>放大场地和物体</translation>
    </message>
    <message>
        <source>First predict what will happen, then press Observe.</source>
        <translation>请先预测会发生什么，再按“观察”。</translation>
    </message>
    <message>
        <source>%1 does not meet %2 at its lowest point.</source>
        <translation>%1 不会在最低点碰到%2。</translation>
    </message>
    <message>
        <source>Move %1 there</source>
        <translation>把%1 移到那里</translation>
    </message>
    <message>
        <source>Move cart</source>
        <translation>移动小车</translation>
    </message>
    <message>
        <source>The run is over: all that moves is on its way out.</source>
        <translation>运行结束：运动的物体都正在离开场地。</translation>
    </message>
    <message>
        <source>This is too fast to watch in real time, so it now plays at %1×.</source>
        <translation>实时播放太快，无法看清，现以 %1× 播放。</translation>
    </message>
    <message>
        <source>This is too slow to watch in real time, so it now plays at %1×.</source>
        <translation>实时播放太慢，看不出运动，现以 %1× 播放。</translation>
    </message>
    <message>
        <source>The playback speed is back at %1×.</source>
        <translation>播放速度已恢复为 %1×。</translation>
    </message>
    <message>
        <source>Pause, and give a cart a velocity.</source>
        <translation>请暂停，并给一辆小车设定速度。</translation>
    </message>
    <message>
        <source>Pause, and give a ball a velocity.</source>
        <translation>请暂停，并给一个小球设定速度。</translation>
    </message>
    <message>
        <source>Shove a cart, or type a velocity for it.</source>
        <translation>推动一辆小车，或为它输入速度。</translation>
    </message>
    <message>
        <source>Throw a ball, or type a velocity for it.</source>
        <translation>抛出一个小球，或为它输入速度。</translation>
    </message>
    <message>
        <source>Press Play, or grab a ball and throw it.</source>
        <translation>点击“播放”，或抓住一个小球把它抛出去。</translation>
    </message>
    <message>
        <source>Make them meet</source>
        <translation>让它们相碰</translation>
    </message>
    <message>
        <source>Drag to draw a wall.</source>
        <translation>拖动即可画出墙壁。</translation>
    </message>
</context>
<context>
    <name>carom::NumberField</name>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>此值必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>To let Carom work out a value, go to the tab “Task” and choose “This scene”.</source>
        <translation>要让 Carom 求某个量，请在“题目”页选择“当前场景”。</translation>
    </message>
</context>
<context>
    <name>carom::ObstacleText</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The run gives no result at that time with any value of %1.</source>
        <translation>无论%1取何值，在该时刻都没有结果。</translation>
    </message>
    <message>
        <source>“%1” is always %2. It does not depend on %3.</source>
        <translation>“%1”始终是 %2，与%3无关。</translation>
    </message>
    <message>
        <source>“%1” is never more than %2, whatever is chosen for %3.</source>
        <translation>无论%3取何值，“%1”都不会大于 %2。</translation>
    </message>
    <message>
        <source>“%1” is never less than %2, whatever is chosen for %3.</source>
        <translation>无论%3取何值，“%1”都不会小于 %2。</translation>
    </message>
    <message>
        <source>No choice of %1 was found that makes all of this true at once. Check the signs and the given values.</source>
        <translation>找不到能同时满足所有条件的%1。请检查正负号和已知量。</translation>
    </message>
    <message>
        <source>No value of %1 was found that gives this result. Check its sign and the given values.</source>
        <translation>找不到能得出该结果的%1。请检查正负号和已知量。</translation>
    </message>
    <message>
        <source>“%1” is always less than %2, whatever is chosen for %3.</source>
        <translation>无论%3取何值，“%1”总是小于 %2。</translation>
    </message>
    <message>
        <source>“%1” is always more than %2, whatever is chosen for %3.</source>
        <translation>无论%3取何值，“%1”总是大于 %2。</translation>
    </message>
    <message>
        <source>%1 leaves at less than %2, whatever its mass.</source>
        <translation>无论质量多大，%1 碰后的速率都小于 %2。</translation>
    </message>
    <message>
        <source>“%1” is never more than %2. A velocity to the left needs a minus sign.</source>
        <translation>“%1”不会大于 %2。向左的速度要带负号。</translation>
    </message>
    <message>
        <source>Push or stop %1 does not happen with any value of %2.</source>
        <translation>无论%2取何值，都不会出现第 %1 次推力结束或停止。</translation>
    </message>
    <message>
        <source>Collision %1 does not happen with any value of %2.</source>
        <translation>无论%2取何值，都不会发生第 %1 次碰撞。</translation>
    </message>
    <message>
        <source>No value of %1 was found that leads to that moment. Some runs were too long to follow.</source>
        <translation>没有找到能到达该时刻的%1的值。有些运行过长，无法算完。</translation>
    </message>
    <message>
        <source>“%1” has no value at that moment, whatever is chosen for %2.</source>
        <translation>无论%2取何值，“%1”在该时刻都没有值。</translation>
    </message>
</context>
<context>
    <name>carom::PhaseSolution</name>
    <message>
        <source>Solved, with the numbers put in:</source>
        <translation>代入数据解得：</translation>
    </message>
    <message>
        <source>No force acts along the track, so momentum and kinetic energy are both conserved:</source>
        <translation>沿导轨方向不受力，动量和动能都保持不变：</translation>
    </message>
    <message>
        <source>Only the weight does work, so the mechanical energy is conserved. The momentum is not:</source>
        <translation>只有重力做功，机械能守恒，动量不守恒：</translation>
    </message>
    <message>
        <source>At the lowest point, all of it is kinetic energy:</source>
        <translation>在最低点，机械能全部为动能：</translation>
    </message>
    <message>
        <source>The friction f turns mechanical energy into heat along the way s. Only the total energy is conserved:</source>
        <translation>摩擦力 f 在路程 s 上把机械能转化为内能，只有总能量守恒：</translation>
    </message>
    <message>
        <source>A force acts from outside, so the momentum is not conserved. Impulse equals change of momentum:</source>
        <translation>有外力作用，动量不守恒。由动量定理：</translation>
    </message>
    <message>
        <source>Push, slope and friction add up to the force F. Impulse equals change of momentum:</source>
        <translation>推力、重力的分力和摩擦力的合力为 F。由动量定理：</translation>
    </message>
    <message>
        <source>The mechanical energy changes by the work W of the push and of any friction:</source>
        <translation>机械能的变化等于推力和摩擦力（如有）所做的功 W：</translation>
    </message>
    <message>
        <source>A soft contact is under way. Its two forces are equal and opposite.</source>
        <translation>柔性接触正在进行，两个力大小相等、方向相反。</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>phase</comment>
        <translation>静止</translation>
    </message>
    <message>
        <source>Coasting</source>
        <comment>phase</comment>
        <translation>匀速运动</translation>
    </message>
    <message>
        <source>Swing</source>
        <comment>phase</comment>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Ascent</source>
        <comment>phase</comment>
        <translation>上升</translation>
    </message>
    <message>
        <source>Descent</source>
        <comment>phase</comment>
        <translation>下降</translation>
    </message>
    <message>
        <source>Sliding</source>
        <comment>phase</comment>
        <translation>滑行</translation>
    </message>
    <message>
        <source>Push</source>
        <comment>phase</comment>
        <translation>受推力</translation>
    </message>
    <message>
        <source>Collision</source>
        <comment>phase</comment>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>%1: %2, from %3 on</source>
        <translation>%1：%2，从 %3 起</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>%1：%2，在 %3 时</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1：%2，从 %3 到 %4</translation>
    </message>
    <message>
        <source>It takes no time, so weight, friction and pushes give no impulse during it.</source>
        <translation>作用时间极短，重力、摩擦力和推力的冲量可以忽略。</translation>
    </message>
</context>
<context>
    <name>carom::PlaceTool</name>
    <message>
        <source>Add ball</source>
        <translation>添加小球</translation>
    </message>
    <message>
        <source>Add cart</source>
        <translation>添加小车</translation>
    </message>
</context>
<context>
    <name>carom::Presentation</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>增大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>减小文字</translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation>有效数字</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>carom::ProblemText</name>
    <message>
        <source>The arena&apos;s width and height must be positive, from %1 m to %2 m.</source>
        <translation>场地的宽度和高度必须为正，范围为 %1 m 到 %2 m。</translation>
    </message>
    <message>
        <source>The coefficient of restitution must be from 0 to 1.</source>
        <translation>恢复系数必须在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 balls.</source>
        <translation>一个场景最多容纳 %1 个小球。</translation>
    </message>
    <message>
        <source>The mass of ball %1 must be positive, from %2 kg to %3 kg.</source>
        <translation>小球 %1 的质量必须为正，范围为 %2 kg 到 %3 kg。</translation>
    </message>
    <message>
        <source>The radius of ball %1 must be positive, from %2 m to %3 m.</source>
        <translation>小球 %1 的半径必须为正，范围为 %2 m 到 %3 m。</translation>
    </message>
    <message>
        <source>Ball %1 is too small for this arena, which may be at most %2 times its radius.</source>
        <translation>小球 %1 相对于场地太小：场地尺寸最多为其半径的 %2 倍。</translation>
    </message>
    <message>
        <source>Ball %1 is too large for this wrap-around arena: it would meet itself.</source>
        <translation>小球 %1 对于循环边界的场地来说太大：它会碰到自己。</translation>
    </message>
    <message>
        <source>Ball %1 is too far away: coordinates end at %2 m.</source>
        <translation>小球 %1 太远：坐标最大为 %2 m。</translation>
    </message>
    <message>
        <source>There is too much energy: ball %1 could become faster than %2 m/s.</source>
        <translation>能量太大：小球 %1 的速率可能超过 %2 m/s。</translation>
    </message>
    <message>
        <source>The masses of balls %1 differ too much: the largest ratio is %2.</source>
        <translation>小球 %1 的质量相差太大：质量比最大为 %2。</translation>
    </message>
    <message>
        <source>Ball %1 is fixed, so it cannot have a velocity.</source>
        <translation>小球 %1 已固定，不能有速度。</translation>
    </message>
    <message>
        <source>Ball %1 does not fit inside the walls.</source>
        <translation>小球 %1 超出了墙壁围成的范围。</translation>
    </message>
    <message>
        <source>Balls %1 would overlap.</source>
        <translation>小球 %1 会重叠。</translation>
    </message>
    <message>
        <source>Ball %1 is off the track, which runs along the middle of the arena.</source>
        <translation>小球 %1 不在导轨上；导轨位于场地的中线。</translation>
    </message>
    <message>
        <source>Sticking together needs exactly two balls, neither of them fixed.</source>
        <translation>要使两球碰后粘在一起，场景中必须恰好有两个小球，且都未固定。</translation>
    </message>
    <message>
        <source>Sticking together needs an open arena.</source>
        <translation>要使两球碰后粘在一起，场地必须是开放的。</translation>
    </message>
    <message>
        <source>Balls that stick together cannot be pushed apart by a spring.</source>
        <translation>粘在一起的小球不能被弹簧弹开。</translation>
    </message>
    <message>
        <source>A spring needs two different balls of the scene, at least one of them free to move.</source>
        <translation>弹簧需要场景中两个不同的小球，且至少一个可以运动。</translation>
    </message>
    <message>
        <source>A spring needs a positive energy, and a time from 0 to %1 s.</source>
        <translation>弹簧的能量必须为正，释放时刻须在 0 到 %1 s 之间。</translation>
    </message>
    <message>
        <source>The spring between balls %1 cannot act: they do not touch, or neither can move away.</source>
        <translation>小球 %1 没有接触或无法分开，它们之间的弹簧无法起作用。</translation>
    </message>
    <message>
        <source>There is not enough room. Use fewer or smaller balls, or a larger arena.</source>
        <translation>空间不足。请减少或缩小小球，或扩大场地。</translation>
    </message>
    <message>
        <source>There is no ball %1.</source>
        <translation>没有小球 %1。</translation>
    </message>
    <message>
        <source>Ball %1 is jammed: it has no room to move, so its collisions never end.</source>
        <translation>小球 %1 被卡住了：它没有运动的空间，碰撞永远不会结束。</translation>
    </message>
    <message>
        <source>Balls %1 are jammed: they have no room to move, so their collisions never end.</source>
        <translation>小球 %1 被卡住了：它们没有运动的空间，碰撞永远不会结束。</translation>
    </message>
    <message>
        <source>This lesson does not allow that change.</source>
        <translation>本课程不允许这项修改。</translation>
    </message>
    <message>
        <source>That would be too many balls to make in the window. Choose a larger radius or a lower packing.</source>
        <translation>小球太多，无法在窗口中生成。请增大半径或减小面积占比。</translation>
    </message>
    <message>
        <source>The frame rate must be from %1 to %2 frames a second.</source>
        <translation>帧率必须在每秒 %1 到 %2 帧之间。</translation>
    </message>
    <message>
        <source>A frame-by-frame method tests every pair in every frame, so it takes at most %1 balls.</source>
        <translation>逐帧方法每一帧都要检测所有小球对，因此最多支持 %1 个小球。</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know only elastic collisions: no restitution below 1, no fixed balls, no sticking, no springs and no wrap-around.</source>
        <translation>逐帧方法只支持弹性碰撞：不支持小于 1 的恢复系数、固定的小球、碰后粘在一起、弹簧和循环边界。</translation>
    </message>
    <message>
        <source>That does not fit the scene that the lesson starts from. Switch off “Follow the lesson” to see that scene and change it.</source>
        <translation>这与课程的初始场景不相容。关闭“课程引导模式”即可查看并修改该场景。</translation>
    </message>
    <message>
        <source>The spring constant must be positive, from %1 N/m to %2 N/m.</source>
        <translation>劲度系数必须为正，范围是 %1 N/m 到 %2 N/m。</translation>
    </message>
    <message>
        <source>Soft contact is followed in small steps, so it takes at most %1 balls.</source>
        <translation>柔性接触需要逐小步计算，因此最多支持 %1 个小球。</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no forces, so they cannot run soft contact.</source>
        <translation>逐帧方法不计算力，因此不能用于柔性接触。</translation>
    </message>
    <message>
        <source>A contact that ball %1 starts in does not fit the balls&apos; positions or the spring constant.</source>
        <translation>小球 %1 的初始接触与小球的位置或劲度系数不符。</translation>
    </message>
    <message>
        <source>The contact is too soft: ball %1 would sink into the wall by more than its radius. A spring constant of %2 N/m is enough.</source>
        <translation>接触太软：小球 %1 陷入墙壁的深度将超过其半径。劲度系数取 %2 N/m 即可。</translation>
    </message>
    <message>
        <source>The contact is too soft: balls %1 would pass through each other. A spring constant of %2 N/m is enough.</source>
        <translation>接触太软：小球 %1 将相互穿过。劲度系数取 %2 N/m 即可。</translation>
    </message>
    <message>
        <source>Ball %1 is squeezed, and vibrates too fast to follow. Choose a softer contact, or a rigid one.</source>
        <translation>小球 %1 受到挤压，振动太快，无法计算。请选择更软的接触或刚性接触。</translation>
    </message>
    <message>
        <source>Balls %1 are squeezed, and vibrate too fast to follow. Choose a softer contact, or a rigid one.</source>
        <translation>小球 %1 受到挤压，振动太快，无法计算。请选择更软的接触或刚性接触。</translation>
    </message>
    <message>
        <source>The contact time must be positive. For a collision that takes no time, choose Rigid.</source>
        <translation>作用时间必须为正。若碰撞瞬间完成，请选择“刚性”。</translation>
    </message>
    <message>
        <source>The mass of cart %1 must be positive, from %2 kg to %3 kg.</source>
        <translation>小车 %1 的质量必须为正，范围是 %2 kg 到 %3 kg。</translation>
    </message>
    <message>
        <source>The length of cart %1 must be positive, from %2 m to %3 m.</source>
        <translation>小车 %1 的长度必须为正，范围是 %2 m 到 %3 m。</translation>
    </message>
    <message>
        <source>There is too much energy: cart %1 could become faster than %2 m/s.</source>
        <translation>能量太大：小车 %1 的速率可能超过 %2 m/s。</translation>
    </message>
    <message>
        <source>The masses of carts %1 differ too much: the largest ratio is %2.</source>
        <translation>小车 %1 的质量相差太大：比值最大为 %2。</translation>
    </message>
    <message>
        <source>Cart %1 is fixed, so it cannot have a velocity.</source>
        <translation>小车 %1 是固定的，不能有速度。</translation>
    </message>
    <message>
        <source>Cart %1 does not fit between the walls.</source>
        <translation>小车 %1 超出了两端的墙壁。</translation>
    </message>
    <message>
        <source>Carts %1 would overlap.</source>
        <translation>小车 %1 会重叠。</translation>
    </message>
    <message>
        <source>The spring between carts %1 cannot act: they do not touch, or neither can move away.</source>
        <translation>小车 %1 之间的弹簧无法起作用：它们没有接触。</translation>
    </message>
    <message>
        <source>Cart %1 is jammed: it has no room to move, so its collisions never end.</source>
        <translation>小车 %1 被卡住了：它没有运动的空间，碰撞永远不会结束。</translation>
    </message>
    <message>
        <source>Carts %1 are jammed: they have no room to move, so their collisions never end.</source>
        <translation>小车 %1 被卡住了：它们没有运动的空间，碰撞永远不会结束。</translation>
    </message>
    <message>
        <source>The contact is too soft: cart %1 would be pressed into the wall by more than half its length. A spring constant of %2 N/m is enough.</source>
        <translation>接触太软：小车 %1 压入墙壁的深度会超过其长度的一半。劲度系数取 %2 N/m 即可。</translation>
    </message>
    <message>
        <source>The contact is too soft: carts %1 would pass through each other. A spring constant of %2 N/m is enough.</source>
        <translation>接触太软：小车 %1 会互相穿过。劲度系数取 %2 N/m 即可。</translation>
    </message>
    <message>
        <source>Balls %1 touch, and collide more often at one instant than can be computed. Use fewer balls, or masses that differ less.</source>
        <translation>小球 %1 相互接触，在同一瞬间的碰撞次数多到无法计算。请减少小球数量，或缩小质量差别。</translation>
    </message>
    <message>
        <source>Slopes, friction, bumpers, pushes, threads and a single wall need a track.</source>
        <translation>斜面、摩擦、缓冲器、推力、悬线和单侧墙壁只能用于导轨。</translation>
    </message>
    <message>
        <source>With couplers, sections, bumpers, pushes, threads or a single wall, a track takes at most %1 carts, and %2 parts of each kind.</source>
        <translation>使用挂钩、路段、缓冲器、推力、悬线或单侧墙壁时，导轨最多容纳 %1 辆小车，每种部件最多 %2 个。</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no slopes, friction, bumpers, pushes, threads or single wall.</source>
        <translation>逐帧方法不支持斜面、摩擦、缓冲器、推力、悬线和单侧墙壁。</translation>
    </message>
    <message>
        <source>Gravity must be from 0 to %1 m/s².</source>
        <translation>重力加速度必须在 0 到 %1 m/s² 之间。</translation>
    </message>
    <message>
        <source>A section needs a positive length, a slope from −90° to 90°, and a coefficient of friction from 0 to %1.</source>
        <translation>路段的长度必须为正，倾角在 −90° 到 90° 之间，动摩擦因数在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>A wrap-around track must end at the height at which it begins.</source>
        <translation>首尾相连的导轨，终点必须与起点等高。</translation>
    </message>
    <message>
        <source>There can be no bumper between carts %1: it needs two different carts of the scene that have no other.</source>
        <translation>小车 %1 之间不能设置缓冲器：需要场景中两辆不同的小车，且它们之间还没有缓冲器。</translation>
    </message>
    <message>
        <source>The bumper between carts %1 needs a restitution from 0 to 1, and a spring constant from %2 N/m to %3 N/m.</source>
        <translation>小车 %1 之间的缓冲器，恢复系数必须在 0 到 1 之间，劲度系数在 %2 N/m 到 %3 N/m 之间。</translation>
    </message>
    <message>
        <source>There is no cart %1 to push.</source>
        <translation>没有可施加推力的小车 %1。</translation>
    </message>
    <message>
        <source>A push on cart %1 needs a force, and must end after it begins, between 0 and %2 s.</source>
        <translation>小车 %1 所受的推力必须有数值，结束时刻晚于开始时刻，且都在 0 到 %2 s 之间。</translation>
    </message>
    <message>
        <source>Ball %1 needs a thread of positive length, at most a quarter of a wrap-around track.</source>
        <translation>小球 %1 需要长度为正的悬线；在首尾相连的导轨上，线长不能超过导轨的四分之一。</translation>
    </message>
    <message>
        <source>The thread of ball %1 would slacken: above its pivot, the ball is too slow to keep it taut.</source>
        <translation>小球 %1 的悬线会松弛：小球在悬点上方速度太小，无法使悬线绷紧。</translation>
    </message>
    <message>
        <source>On a wrap-around track, ball %1 cannot swing above its pivot. Choose other ends for the track.</source>
        <translation>在首尾相连的导轨上，小球 %1 不能摆到悬点上方。请为导轨选择其他边界。</translation>
    </message>
    <message>
        <source>Balls %1 meet. Carom cannot follow that collision, because a ball that has swung above its pivot has left the order along the track.</source>
        <translation>小球 %1 相遇。有小球摆到了悬点上方，脱离了导轨上的先后顺序，因此 Carom 无法计算这次碰撞。</translation>
    </message>
    <message>
        <source>Ball %1 reaches a wall. Carom cannot follow that collision, because a ball that has swung above its pivot has left the order along the track.</source>
        <translation>小球 %1 碰到了墙。有小球摆到了悬点上方，脱离了导轨上的先后顺序，因此 Carom 无法计算这次碰撞。</translation>
    </message>
    <message>
        <source>No place on the track has that height.</source>
        <translation>导轨上没有哪个位置具有这个高度。</translation>
    </message>
    <message>
        <source>The track has no such section, bumper or push.</source>
        <translation>导轨上没有这样的路段、缓冲器或推力。</translation>
    </message>
    <message>
        <source>the slopes</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>the friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>the couplers</source>
        <translation>挂钩</translation>
    </message>
    <message>
        <source>the bumpers</source>
        <translation>缓冲器</translation>
    </message>
    <message>
        <source>the pushes</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>the threads</source>
        <translation>悬线</translation>
    </message>
    <message>
        <source>the single wall</source>
        <translation>单侧墙壁</translation>
    </message>
    <message>
        <source>Leaving the track drops %1.</source>
        <translation>离开导轨将移除%1。</translation>
    </message>
    <message>
        <source>A change by hand names a ball that is not there, or changes what must stay the same throughout a run.</source>
        <translation>某次手动改动涉及不存在的小球，或改变了运行过程中必须保持不变的内容。</translation>
    </message>
    <message>
        <source>There are more changes by hand than a run of so many balls can keep.</source>
        <translation>手动改动的次数过多，含有这么多小球的运行过程无法全部保存。</translation>
    </message>
    <message>
        <source>Ball %1 would grow too large for the room that is left. To change only its mass, switch off “Size follows mass” under More.</source>
        <translation>小球 %1 会变得太大，剩余空间放不下。若只想改变质量，请在“更多”中关闭“大小随质量变化”。</translation>
    </message>
    <message>
        <source>Drawn walls, a rough table, the view from the side and a ring need the plane, not a track.</source>
        <translation>画出的墙壁、粗糙桌面、侧视和圆环只能用于平面，不能用于导轨。</translation>
    </message>
    <message>
        <source>The frame-by-frame methods know no drawn walls, rough table or gravity.</source>
        <translation>逐帧方法不支持画出的墙壁、粗糙桌面和重力。</translation>
    </message>
    <message>
        <source>In the plane, balls cannot stick together with drawn walls, a rough table or gravity. Use an elasticity of 0.</source>
        <translation>平面内有画出的墙壁、摩擦或重力时，小球不能粘在一起。请把恢复系数设为 0。</translation>
    </message>
    <message>
        <source>The coefficient of friction must be from 0 to %1.</source>
        <translation>动摩擦因数必须在 0 到 %1 之间。</translation>
    </message>
    <message>
        <source>Seen from the side, the plane is no table, and so can have no friction.</source>
        <translation>侧视时平面不是桌面，因此不能有摩擦。</translation>
    </message>
    <message>
        <source>Seen from the side, the arena cannot wrap around: a ball would fall for ever.</source>
        <translation>侧视时不能使用循环边界，否则小球会一直下落。</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 walls.</source>
        <translation>一个场景最多可有 %1 面墙壁。</translation>
    </message>
    <message>
        <source>With gravity or a rough table, a scene can hold at most %1 balls, and at most %2 that lose energy and fall into a heap.</source>
        <translation>有重力或摩擦时，一个场景最多可有 %1 个小球；损失能量并落成一堆的小球最多 %2 个。</translation>
    </message>
    <message>
        <source>The masses of balls %1 differ too much: with gravity or a rough table, the largest ratio is %2.</source>
        <translation>小球 %1 的质量相差太大：有重力或摩擦时，质量比最大为 %2。</translation>
    </message>
    <message>
        <source>The ring needs a place and a positive radius.</source>
        <translation>圆环需要位置和大于零的半径。</translation>
    </message>
    <message>
        <source>Wall %1 reaches too far beyond the arena.</source>
        <translation>墙壁 %1 超出场地太远。</translation>
    </message>
    <message>
        <source>Wall %1 has no length: its two ends must differ.</source>
        <translation>墙壁 %1 没有长度：两个端点不能重合。</translation>
    </message>
    <message>
        <source>Wall %1 would go through ball %2.</source>
        <translation>墙壁 %1 会穿过小球 %2。</translation>
    </message>
    <message>
        <source>There is no wall %1.</source>
        <translation>没有墙壁 %1。</translation>
    </message>
    <message>
        <source>Too many balls lie on each other. A heap can have about %1.</source>
        <translation>堆在一起的小球太多。一堆最多约 %1 个。</translation>
    </message>
    <message>
        <source>the drawn walls</source>
        <translation>画出的墙壁</translation>
    </message>
    <message>
        <source>the view from the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Leaving the plane drops %1.</source>
        <translation>离开平面将移除%1。</translation>
    </message>
    <message>
        <source>The model follows the measurement. To change it, choose “Go on as a scene”.</source>
        <translation>模型由测量决定。要更改它，请选择“作为场景继续”。</translation>
    </message>
</context>
<context>
    <name>carom::QuantityBox</name>
    <message>
        <source>At the start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>At the end of the run</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>Changes and losses</source>
        <translation>变化量与损失</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>A formula…</source>
        <translation>公式…</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>carom::QuantityList</name>
    <message>
        <source>Kinetic energy lost</source>
        <translation>损失的动能</translation>
    </message>
    <message>
        <source>Share of the kinetic energy lost</source>
        <translation>动能损失的百分比</translation>
    </message>
    <message>
        <source>%1: change</source>
        <translation>%1的变化</translation>
    </message>
    <message>
        <source>Size of the impulse on %1</source>
        <translation>%1 所受冲量的大小</translation>
    </message>
    <message>
        <source>Change of the kinetic energy since the start</source>
        <translation>从开始起动能的变化量</translation>
    </message>
    <message>
        <source>Energy converted in collisions</source>
        <translation>碰撞中转化的能量</translation>
    </message>
</context>
<context>
    <name>carom::QuestionForm</name>
    <message>
        <source>In words</source>
        <translation>文字作答</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A velocity arrow</source>
        <translation>速度箭头</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>结束条件</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>作答方式</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>柱状图</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>What is given, and what is asked?</source>
        <translation>已知什么？求什么？</translation>
    </message>
    <message>
        <source>The scene has changed, but the right choice is the same</source>
        <translation>场景已改变，但正确选项不变</translation>
    </message>
    <message>
        <source>Shown after the run</source>
        <translation>运行结束后显示</translation>
    </message>
    <message>
        <source>The law&apos;s equation, then the numbers</source>
        <translation>先写规律的表达式，再代入数据</translation>
    </message>
    <message>
        <source>At the deepest point of a soft contact</source>
        <translation>在柔性接触压缩最大时</translation>
    </message>
    <message>
        <source>As in the whole lesson</source>
        <translation>与整节课相同</translation>
    </message>
    <message>
        <source>A challenge: change the start to reach a goal</source>
        <translation>挑战：修改初始条件以达成目标</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>所求量</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>一种解法</translation>
    </message>
    <message>
        <source>Change first</source>
        <translation>先修改</translation>
    </message>
    <message>
        <source>These values hold from this question on.</source>
        <translation>这些值从本题起生效。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no axes</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Position against time</source>
        <translation>位置–时间图像</translation>
    </message>
    <message>
        <source>Velocity against time</source>
        <translation>速度–时间图像</translation>
    </message>
    <message>
        <source>Momentum against time</source>
        <translation>动量–时间图像</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>能量–时间图像</translation>
    </message>
    <message>
        <source>Force against time</source>
        <translation>力–时间图像</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>与之前相同</translation>
    </message>
    <message>
        <source>If an edit breaks this, the question says that its wording no longer fits.</source>
        <translation>若修改后不再满足此条件，题目会提示其表述已不相符。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Shown as “?”</source>
        <translation>显示为“?”</translation>
    </message>
    <message>
        <source>Wording assumes</source>
        <translation>题目前提</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>显示的图像</translation>
    </message>
    <message>
        <source>Axes to sketch on</source>
        <translation>作图用坐标轴</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>计算方法</translation>
    </message>
    <message>
        <source>Choose a start value…</source>
        <translation>选择一个初始值…</translation>
    </message>
    <message>
        <source>More: replies, working, hidden values, end of the run, charts</source>
        <translation>更多：讲评提示、解题过程、隐藏的值、结束时刻、图像</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
</context>
<context>
    <name>carom::RailTool</name>
    <message>
        <source>Change slope</source>
        <translation>更改倾角</translation>
    </message>
</context>
<context>
    <name>carom::RecordingDraft</name>
    <message>
        <source>The recording is too large. It may have at most %1 rows, %2 runs, %3 columns of times and positions, %4 values and %5 MB.</source>
        <translation>测量记录太大。最多可有 %1 行、%2 次实验、%3 列时间和位置、%4 个数值，且不超过 %5 MB。</translation>
    </message>
    <message>
        <source>The recording has times, but no positions. Carom finds the velocities itself, from columns such as “x1 (m)” and “x2 (m)”.</source>
        <translation>测量记录中有时间，但没有位置。Carom 会根据“x1 (m)”“x2 (m)”这样的列自行求出速度。</translation>
    </message>
    <message>
        <source>A recording needs positions at more than one time.</source>
        <translation>测量记录需要不止一个时刻的位置。</translation>
    </message>
    <message>
        <source>The recording seems to have more than two bodies. The first two were chosen.</source>
        <translation>测量记录中似乎有两个以上的物体，已选用前两个。</translation>
    </message>
</context>
<context>
    <name>carom::RecordingTable</name>
    <message>
        <source>The unit “%1” does not go with the “%2” of the same column.</source>
        <translation>单位“%1”与同一列中的“%2”无法换算。</translation>
    </message>
    <message>
        <source>This line and many others have no time.</source>
        <translation>这一行和其他许多行都没有时间。</translation>
    </message>
    <message>
        <source>There are more cells than headings. Is a decimal comma being taken for a separator?</source>
        <translation>单元格比表头多。是不是把用作小数点的逗号当成了分隔符？</translation>
    </message>
    <message>
        <source>The time “%1” is earlier than the one before it. If another run or body begins here, number them in a column “Run” or “Body”.</source>
        <translation>时间“%1”早于前一个时间。如果从这里开始是另一次实验或另一个物体，请在“实验”或“物体”列中为它们编号。</translation>
    </message>
    <message>
        <source>Lines without a time were left out. The first is line %1.</source>
        <translation>已略去没有时间的行，其中最前面的是第 %1 行。</translation>
    </message>
    <message>
        <source>Many rows have the same time. If they are of different bodies, number these in a column “Body”.</source>
        <translation>许多行的时间相同。如果它们属于不同的物体，请在“物体”列中为物体编号。</translation>
    </message>
</context>
<context>
    <name>carom::Recovery</name>
    <message>
        <source>No safety copy of unsaved work can be kept. %1</source>
        <translation>无法为未保存的内容创建备份。%1</translation>
    </message>
    <message>
        <source>Another window has taken it.</source>
        <translation>它已被另一个窗口取走。</translation>
    </message>
</context>
<context>
    <name>carom::RecoveryDialog</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的内容</translation>
    </message>
    <message>
        <source>Choose your own work. That of others is kept for them.</source>
        <translation>请选择你自己的内容。其他人的内容会继续为他们保留。</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>未填姓名</translation>
    </message>
    <message>
        <source>This work will be lost for good:</source>
        <translation>以下内容将永久丢失：</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Counted hands</source>
        <translation>举手统计</translation>
    </message>
</context>
<context>
    <name>carom::Remote</name>
    <message>
        <source>The remote’s back button opens the lessons.</source>
        <translation>按翻页笔的“上一页”键可打开课程列表。</translation>
    </message>
</context>
<context>
    <name>carom::ResizeTool</name>
    <message>
        <source>Change size</source>
        <translation>更改大小</translation>
    </message>
    <message>
        <source>%1; the mass follows</source>
        <translation>%1；质量随之改变</translation>
    </message>
</context>
<context>
    <name>carom::ResultTabs</name>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>Trials (%1)</source>
        <translation>实验记录（%1）</translation>
    </message>
    <message>
        <source>The run before this change is kept as a trial.</source>
        <translation>修改之前的运行已保留为一次实验。</translation>
    </message>
    <message>
        <source>Compare the trials</source>
        <translation>比较各次实验</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>柱状图</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>carom::ResultsReader</name>
    <message>
        <source>It holds no answers. They are saved once the student has typed a name.</source>
        <translation>其中没有作答记录。学生填写姓名后，作答才会保存。</translation>
    </message>
    <message>
        <source>Goal met</source>
        <translation>达到目标</translation>
    </message>
    <message>
        <source>Goal not met</source>
        <translation>未达到目标</translation>
    </message>
    <message>
        <source>Its questions are not those of the other files.</source>
        <translation>其中的题目与其他文件不同。</translation>
    </message>
    <message>
        <source>It belongs to another lesson, “%1”.</source>
        <translation>它属于另一课：“%1”。</translation>
    </message>
    <message>
        <source>It holds no answers and no trials.</source>
        <translation>其中既没有作答，也没有实验记录。</translation>
    </message>
</context>
<context>
    <name>carom::ResultsTable</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1: first answer</source>
        <translation>第 %1 题：首次作答</translation>
    </message>
    <message>
        <source>%1: first is right</source>
        <translation>第 %1 题：首次是否正确</translation>
    </message>
    <message>
        <source>%1: later answer</source>
        <translation>第 %1 题：再次作答</translation>
    </message>
    <message>
        <source>%1: later is right</source>
        <translation>第 %1 题：再次是否正确</translation>
    </message>
    <message>
        <source>Right at first</source>
        <translation>首次答对</translation>
    </message>
    <message>
        <source>Right in the end</source>
        <translation>最终答对</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验次数</translation>
    </message>
    <message>
        <source>Answers with own values</source>
        <translation>改动数值后的作答数</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>改变的量</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Momentum before (kg·m/s)</source>
        <translation>碰前动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>Momentum after (kg·m/s)</source>
        <translation>碰后动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>Change of momentum (%)</source>
        <translation>动量变化 (%)</translation>
    </message>
    <message>
        <source>Kinetic energy before (J)</source>
        <translation>碰前动能 (J)</translation>
    </message>
    <message>
        <source>Kinetic energy after (J)</source>
        <translation>碰后动能 (J)</translation>
    </message>
</context>
<context>
    <name>carom::RowList</name>
    <message>
        <source>Delete this line</source>
        <translation>删除此行</translation>
    </message>
</context>
<context>
    <name>carom::RulesText</name>
    <message>
        <source>walls</source>
        <translation>有墙壁</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>无墙壁</translation>
    </message>
    <message>
        <source>wrap-around</source>
        <translation>循环边界</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确计算</translation>
    </message>
    <message>
        <source>By frames: run on</source>
        <translation>逐帧：继续前进</translation>
    </message>
    <message>
        <source>By frames: push apart</source>
        <translation>逐帧：推开</translation>
    </message>
    <message>
        <source>By frames: detect only</source>
        <translation>逐帧：仅检测</translation>
    </message>
    <message>
        <source>track</source>
        <translation>导轨</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>粘在一起</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>弹开</translation>
    </message>
    <message>
        <source>fixed: %1</source>
        <translation>固定：%1</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>柔性接触</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>one wall</source>
        <translation>一面墙</translation>
    </message>
    <message>
        <source>bumper %1: %2, %3</source>
        <translation>缓冲器 %1：%2，%3</translation>
    </message>
    <message>
        <source>spring: %1</source>
        <translation>弹簧：%1</translation>
    </message>
    <message>
        <source>on a thread: %1</source>
        <translation>悬挂：%1</translation>
    </message>
    <message>
        <source>sections: %1</source>
        <translation>段数：%1</translation>
    </message>
    <message>
        <source>pushes: %1</source>
        <translation>推力数：%1</translation>
    </message>
    <message>
        <source>starts in contact (%1)</source>
        <translation>开始时处于接触中（%1）</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
</context>
<context>
    <name>carom::RunsPlot</name>
    <message>
        <source>Plot of all runs</source>
        <translation>所有实验的图像</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1（碰后）</translation>
    </message>
    <message>
        <source>This chart needs the masses.</source>
        <translation>此图像需要质量。</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1（碰前）</translation>
    </message>
    <message>
        <source>before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>碰后</translation>
    </message>
</context>
<context>
    <name>carom::SceneFormat</name>
    <message>
        <source>“color” must look like “#0072b2”.</source>
        <translation>“color”必须写成“#0072b2”的形式。</translation>
    </message>
    <message>
        <source>“balls” must name two balls of the scene, or one at a wall.</source>
        <translation>“balls”必须指定场景中的两个小球，或靠墙的一个小球。</translation>
    </message>
    <message>
        <source>“balls” must be the numbers of two carts.</source>
        <translation>“balls”必须是两辆小车的编号。</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>弹簧 %1</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>路段 %1</translation>
    </message>
    <message>
        <source>Bumper %1</source>
        <translation>缓冲器 %1</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>推力 %1</translation>
    </message>
    <message>
        <source>Contact %1</source>
        <translation>接触 %1</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>A file can hold %1 trials of up to %2 balls.</source>
        <translation>一个文件最多保存 %1 次实验，每次最多 %2 个小球。</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>This is not a Carom scene: “format” must be “%1”.</source>
        <translation>这不是 Carom 场景：“format”必须是“%1”。</translation>
    </message>
    <message>
        <source>This file was made by a newer Carom (format version %1). Update Carom to open it.</source>
        <translation>此文件由更新版本的 Carom 创建（格式版本 %1）。请更新 Carom 后再打开。</translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation>不存在格式版本 %1。</translation>
    </message>
    <message>
        <source>“seconds” must be a positive time.</source>
        <translation>“seconds”必须是大于 0 的时间。</translation>
    </message>
    <message>
        <source>“time” must not be negative, or earlier than that of the change before.</source>
        <translation>“time”不能为负，也不能早于上一次改动的时间。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>改动 %1</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙壁 %1</translation>
    </message>
</context>
<context>
    <name>carom::SceneOpener</name>
    <message>
        <source>Open a scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>There are no balls on the clipboard.</source>
        <translation>剪贴板中没有小球。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Separate the balls</source>
        <translation>分开小球</translation>
    </message>
    <message>
        <source>Separating the balls…</source>
        <translation>正在分开小球…</translation>
    </message>
    <message>
        <source>Paste a table of balls</source>
        <translation>粘贴小球数据表</translation>
    </message>
    <message>
        <source>These balls do not move along one line, so the track was switched off.</source>
        <translation>这些小球不在同一直线上运动，因此已关闭导轨。</translation>
    </message>
    <message>
        <source>Sticking together was switched off: it needs exactly two balls, neither of them fixed.</source>
        <translation>已关闭“碰后粘在一起”：它需要恰好两个小球，且都不能固定。</translation>
    </message>
    <message>
        <source>The springs went with the earlier balls.</source>
        <translation>弹簧已随原来的小球一起移除。</translation>
    </message>
    <message>
        <source>“%1” is open, with these remarks:</source>
        <translation>已打开“%1”，请注意：</translation>
    </message>
    <message>
        <source>Unsaved work was recovered.</source>
        <translation>已恢复未保存的内容。</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered.</source>
        <translation>无法恢复未保存的内容。</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>This work was recovered in full. The File menu lists other unsaved work.</source>
        <translation>这份内容已完整恢复。“文件”菜单中还列有其他未保存的内容。</translation>
    </message>
    <message>
        <source>Carom has kept unsaved work.</source>
        <translation>Carom 保留了未保存的内容。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Scenes, tables and recordings</source>
        <translation>场景、表格和测量记录</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开测量记录</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>测量记录</translation>
    </message>
    <message>
        <source>It is no recording, so it cannot be opened together with others.</source>
        <translation>它不是测量记录，因此不能与其他文件一起打开。</translation>
    </message>
    <message>
        <source>Add a recording</source>
        <translation>添加测量记录</translation>
    </message>
    <message>
        <source>The recording was added to the runs.</source>
        <translation>测量记录已添加到实验列表中。</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>添加一次实验</translation>
    </message>
    <message>
        <source>The measurement would become too large. File &gt; Open begins a new one.</source>
        <translation>测量数据会过大。可用“文件 &gt; 打开”开始新的测量。</translation>
    </message>
</context>
<context>
    <name>carom::SceneSaver</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>“%1” may be newer than this recovered work.</source>
        <translation>“%1”可能比恢复的内容更新。</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program.</source>
        <translation>“%1”已被其他窗口或程序修改。</translation>
    </message>
    <message>
        <source>If you replace it, those changes are lost.</source>
        <translation>如果替换，这些修改将会丢失。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Carom scenes</source>
        <translation>Carom 场景</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>The scene has changes that are not saved. Save them?</source>
        <translation>场景有尚未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>“%1” was saved.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Save your work</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>“%1” may be the whole class’s file, so your work is not written into it.</source>
        <translation>“%1”可能是全班共用的文件，因此不会把你的作答写入其中。</translation>
    </message>
    <message>
        <source>“%1” holds the work of “%2”, so it is not replaced.</source>
        <translation>“%1”中保存着“%2”的作答，因此不会被替换。</translation>
    </message>
    <message>
        <source>Choose another name for your file.</source>
        <translation>请为你的文件另取一个名称。</translation>
    </message>
    <message>
        <source>The work of “%1” is not saved. Save it?</source>
        <translation>“%1”的作答尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>The answers and the changes to the scene are not saved. Save them?</source>
        <translation>作答和对场景的更改尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>The answers are not saved. Save them?</source>
        <translation>作答尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>The file to hand in is now “%1”.</source>
        <translation>现在应提交的文件是“%1”。</translation>
    </message>
    <message>
        <source>Do not hand in “%1”. It stays as it was, under the name “%2”.</source>
        <translation>请不要提交“%1”。该文件保持原样，姓名仍为“%2”。</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>留待以后</translation>
    </message>
    <message>
        <source>“Keep for later” loses nothing: the work is then listed under File &gt; Recover unsaved work.</source>
        <translation>选择“留待以后”不会丢失任何内容：本人可通过“文件 &gt; 恢复未保存的内容”找回。</translation>
    </message>
    <message>
        <source>Discard for good</source>
        <translation>永久丢弃</translation>
    </message>
    <message>
        <source>The work could not be kept. It is still open.</source>
        <translation>无法保留这些内容。它们仍处于打开状态。</translation>
    </message>
    <message>
        <source>The measurement is not saved. Save it?</source>
        <translation>测量尚未保存。要保存吗？</translation>
    </message>
</context>
<context>
    <name>carom::SceneTable</name>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Type one outcome for each start value that is sought.</source>
        <translation>每个待求的初始值需要输入一个结果。</translation>
    </message>
    <message>
        <source>Mark one start value with ? for each outcome that is typed.</source>
        <translation>每输入一个结果，请用 ? 标出一个初始值。</translation>
    </message>
    <message>
        <source>Type ? for a start value that is sought, and the outcome that is known.</source>
        <translation>在待求的初始值处输入 ?，再输入已知的结果。</translation>
    </message>
    <message>
        <source>The scene has changed. Type a value again to search anew.</source>
        <translation>场景已改变。重新输入一个值即可再次求解。</translation>
    </message>
    <message>
        <source>Found: %1. The run then gives %2.</source>
        <translation>求得 %1。此时 %2。</translation>
    </message>
    <message>
        <source>Many other values fit too.</source>
        <translation>还有许多其他的值也满足条件。</translation>
    </message>
    <message>
        <source>A speed cannot be negative. For a value with a sign, choose a velocity.</source>
        <translation>速率不能为负。带正负号的值请选择速度。</translation>
    </message>
    <message>
        <source>Edit the task</source>
        <translation>修改题目</translation>
    </message>
    <message>
        <source>At most three start values can be sought, from as many outcomes.</source>
        <translation>最多可求三个初始值，并需要同样多的结果。</translation>
    </message>
    <message>
        <source>Trying values…</source>
        <translation>正在尝试不同的值…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>求解已取消。</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>求未知量</translation>
    </message>
</context>
<context>
    <name>carom::SidePanel</name>
    <message>
        <source>The editor shows the values in the lab frame.</source>
        <translation>编辑器显示的是地面参考系中的数值。</translation>
    </message>
    <message>
        <source>%1: place, size, name</source>
        <translation>%1：位置、大小、名称</translation>
    </message>
    <message>
        <source>Track: walls, length, spring</source>
        <translation>导轨：墙壁、长度、弹簧</translation>
    </message>
    <message>
        <source>Arena: walls, size, spring</source>
        <translation>场地：墙壁、大小、弹簧</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Ramp, friction, thread, push</source>
        <translation>斜面、摩擦、悬线、推力</translation>
    </message>
    <message>
        <source>Drawn walls, ring</source>
        <translation>画出的墙壁、圆环</translation>
    </message>
</context>
<context>
    <name>carom::SideTool</name>
    <message>
        <source>Resize arena</source>
        <translation>调整场地大小</translation>
    </message>
</context>
<context>
    <name>carom::SolutionPanel</name>
    <message>
        <source>Phases %1 to %2 are left out. Turn the clock back to see them.</source>
        <translation>第 %1 至 %2 阶段从略。把时间调回即可查看。</translation>
    </message>
    <message>
        <source>The other collisions of this moment are left out.</source>
        <translation>这一时刻的其余碰撞从略。</translation>
    </message>
    <message>
        <source>There has been no collision yet.</source>
        <translation>还没有发生碰撞。</translation>
    </message>
    <message>
        <source>By components</source>
        <translation>分量形式</translation>
    </message>
    <message>
        <source>As vectors</source>
        <translation>矢量形式</translation>
    </message>
    <message>
        <source>Close the working</source>
        <translation>关闭计算过程</translation>
    </message>
    <message>
        <source>Numbers are in kg, m and s.</source>
        <translation>数值的单位为 kg、m 和 s。</translation>
    </message>
    <message>
        <source>Phase by phase, up to the time on the clock</source>
        <translation>分阶段求解，到当前时刻为止</translation>
    </message>
    <message>
        <source>The last collision was before a change by hand.</source>
        <translation>上一次碰撞发生在手动更改之前。</translation>
    </message>
</context>
<context>
    <name>carom::Spoken</name>
    <message>
        <source>A track at t = %1. Number of carts: %2.</source>
        <translation>导轨，t = %1。小车数：%2。</translation>
    </message>
    <message>
        <source>A plane at t = %1. Number of balls: %2.</source>
        <translation>平面，t = %1。小球数：%2。</translation>
    </message>
    <message>
        <source>It has walls.</source>
        <translation>有墙壁。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Section %1: length %2, slope %3, friction %4.</source>
        <translation>第 %1 段：长度 %2，倾角 %3，动摩擦因数 %4。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: before %2, afterwards %3.</source>
        <translation>%1：碰前%2，碰后%3。</translation>
    </message>
    <message>
        <source>mass unknown</source>
        <translation>质量未知</translation>
    </message>
    <message>
        <source>on a thread</source>
        <translation>悬挂在细线上</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>velocity unknown</source>
        <translation>速度未知</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1 upwards</source>
        <translation>向上 %1</translation>
    </message>
    <message>
        <source>%1 downwards</source>
        <translation>向下 %1</translation>
    </message>
    <message>
        <source>%1 to the right</source>
        <translation>向右 %1</translation>
    </message>
    <message>
        <source>%1 to the left</source>
        <translation>向左 %1</translation>
    </message>
    <message>
        <source>%1 at %2 to the x axis</source>
        <translation>%1，与 x 轴成 %2</translation>
    </message>
    <message>
        <source>It has a wall on the right.</source>
        <translation>右端有一面墙。</translation>
    </message>
    <message>
        <source>It is seen from the side, and gravity acts.</source>
        <translation>这是侧视图，有重力作用。</translation>
    </message>
    <message>
        <source>The table is rough.</source>
        <translation>桌面粗糙。</translation>
    </message>
    <message>
        <source>Number of drawn walls: %1.</source>
        <translation>画出的墙壁数：%1。</translation>
    </message>
</context>
<context>
    <name>carom::StandardSetUps</name>
    <message>
        <source>Two carts</source>
        <translation>两辆小车</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反冲</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Sliding block</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Drop</source>
        <comment>a ball falls</comment>
        <translation>自由落体</translation>
    </message>
    <message>
        <source>Ballistic pendulum</source>
        <translation>冲击摆</translation>
    </message>
    <message>
        <source>Newton’s cradle</source>
        <translation>牛顿摆</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>台球</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Pendulum and block</source>
        <translation>摆球与滑块</translation>
    </message>
    <message>
        <source>Cart and wall</source>
        <translation>小车与墙壁</translation>
    </message>
    <message>
        <source>Force for a time</source>
        <translation>恒力的冲量</translation>
    </message>
    <message>
        <source>Box of balls</source>
        <translation>盒中的小球</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>On the track</source>
        <translation>在导轨上</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>冰壶</translation>
    </message>
    <message>
        <source>Gas behind a partition</source>
        <translation>隔板后的气体</translation>
    </message>
    <message>
        <source>Bouncing balls</source>
        <translation>弹跳的小球</translation>
    </message>
    <message>
        <source>Hit on a ledge</source>
        <translation>平抛碰撞实验</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>高尔顿板</translation>
    </message>
</context>
<context>
    <name>carom::StudentBar</name>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>With a name, your answers are saved in your file.</source>
        <translation>填写姓名后，你的答案会保存在你的文件中。</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>保存我的答案</translation>
    </message>
</context>
<context>
    <name>carom::StudentFormat</name>
    <message>
        <source>There are more answers than the lesson has questions.</source>
        <translation>回答的数量多于课程中的问题。</translation>
    </message>
    <message>
        <source>There are more scenes than its answers can use.</source>
        <translation>场景的数量多于作答所需。</translation>
    </message>
    <message>
        <source>The student&apos;s scene %1</source>
        <translation>作答场景 %1</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>回答 %1</translation>
    </message>
</context>
<context>
    <name>carom::StudentTrialsDialog</name>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The student wrote no finding.</source>
        <translation>该学生没有填写结论。</translation>
    </message>
    <message>
        <source>Nothing that you do here changes the student’s file.</source>
        <translation>在此处的操作不会改动学生的文件。</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>下一位学生</translation>
    </message>
    <message>
        <source>Looking for collisions…</source>
        <translation>正在查找碰撞…</translation>
    </message>
</context>
<context>
    <name>carom::TableReader</name>
    <message>
        <source>The column “%1” is there twice.</source>
        <translation>“%1”这一列出现了两次。</translation>
    </message>
    <message>
        <source>The unit in “%1” is unknown, or does not suit that column.</source>
        <translation>“%1”中的单位无法识别，或与该列不符。</translation>
    </message>
    <message>
        <source>There is no column “%1”. A table needs x, y, vx, vy, mass and radius.</source>
        <translation>缺少“%1”列。表格需要 x、y、vx、vy、质量和半径。</translation>
    </message>
    <message>
        <source>These columns were ignored: %1</source>
        <translation>已忽略以下各列：%1</translation>
    </message>
    <message>
        <source>“%1” is no colour that Carom knows. Write it like #0072b2.</source>
        <translation>无法识别颜色“%1”。请写成 #0072b2 的形式。</translation>
    </message>
    <message>
        <source>The arena begins at zero, so %1 m was added to each x and %2 m to each y.</source>
        <translation>场地坐标从零开始，因此每个 x 加了 %1 m，每个 y 加了 %2 m。</translation>
    </message>
    <message>
        <source>There are more cells than headings. Is a decimal comma being taken for a separator?</source>
        <translation>单元格比表头多。是不是把用作小数点的逗号当成了分隔符？</translation>
    </message>
    <message>
        <source>There are no balls under these headings.</source>
        <translation>表头下面没有小球数据。</translation>
    </message>
    <message>
        <source>The file is not in Unicode, so its encoding was guessed. Check the balls&apos; names.</source>
        <translation>文件不是 Unicode 编码，其编码是推测得出的。请核对小球的名称。</translation>
    </message>
    <message>
        <source>Line %1 adds up the others, so it was not taken for a ball.</source>
        <translation>第 %1 行是其他各行的合计，因此未当作小球读入。</translation>
    </message>
    <message>
        <source>Line %1 was taken for a ball, though it adds up the others in all but its velocity.</source>
        <translation>第 %1 行除速度外都等于其他各行之和，但仍被当作小球读入。</translation>
    </message>
    <message>
        <source>This is a recording over time, not a table of balls. Keep only the rows of one moment: one for each ball.</source>
        <translation>这是随时间变化的记录，不是小球表格。请只保留同一时刻的行，每个小球一行。</translation>
    </message>
    <message>
        <source>The track begins at zero, so %1 m was added to each x.</source>
        <translation>导轨从零开始，因此每个 x 都加上了 %1 m。</translation>
    </message>
    <message>
        <source>There is no column “%1”, and “%2” is not understood. Rename that column, or take it out.</source>
        <translation>没有“%1”列，且无法识别“%2”。请重命名或删除该列。</translation>
    </message>
    <message>
        <source>The title names the unit “%1”, but the column “%2” has none. Write each column&apos;s unit in its heading, like “m (g)” or “x (m)”.</source>
        <translation>标题中提到了单位“%1”，但“%2”列没有单位。请在每一列的表头中写明单位，如“m (g)”或“x (m)”。</translation>
    </message>
</context>
<context>
    <name>carom::TaskCell</name>
    <message>
        <source>sought</source>
        <translation>待求</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已知</translation>
    </message>
</context>
<context>
    <name>carom::TaskKeeper</name>
    <message>
        <source>Edit the task</source>
        <translation>修改题目</translation>
    </message>
</context>
<context>
    <name>carom::TaskLesson</name>
    <message>
        <source>Two bodies collide.</source>
        <translation>两个物体发生碰撞。</translation>
    </message>
    <message>
        <source>Two bodies collide elastically.</source>
        <translation>两个物体发生弹性碰撞。</translation>
    </message>
    <message>
        <source>Two bodies bounce off each other.</source>
        <translation>两个物体碰撞后分开。</translation>
    </message>
    <message>
        <source>Two bodies collide and stick together.</source>
        <translation>两个物体碰撞后粘在一起。</translation>
    </message>
    <message>
        <source>Two bodies are pushed apart.</source>
        <translation>两个物体相互推开。</translation>
    </message>
    <message>
        <source>A force acts on a body.</source>
        <translation>一个物体受到力的作用。</translation>
    </message>
    <message>
        <source>A body bounces off a wall.</source>
        <translation>一个物体被墙壁弹回。</translation>
    </message>
    <message>
        <source>A steady jet meets a wall.</source>
        <translation>一股连续的射流冲击墙壁。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a given and its value</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>the list of givens</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>. </source>
        <comment>between givens</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Find %1 (%2).</source>
        <translation>求 %1（%2）。</translation>
    </message>
    <message>
        <source>Find %1 (%2) as a multiple of %3.</source>
        <translation>求 %1（%2）是 %3 的多少倍。</translation>
    </message>
</context>
<context>
    <name>carom::TaskPage</name>
    <message>
        <source>Other solution</source>
        <translation>另一个解</translation>
    </message>
    <message>
        <source>Build the scene</source>
        <translation>建立场景</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>向全班提问</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>The givens answer the task, but are too few for a scene.</source>
        <translation>已知量足以解题，但不足以建立场景。</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>延长搜索</translation>
    </message>
    <message>
        <source>Type what the task gives into any cell, such as 200 g or 3m, and ? for what it seeks. The rest follows.</source>
        <translation>在任意单元格输入已知量（如 200 g 或 3m），待求量输入 ?，其余自动得出。</translation>
    </message>
    <message>
        <source>Back to the task</source>
        <translation>返回题目</translation>
    </message>
    <message>
        <source>The task is now a lesson’s question. “Back to the task” removes the lesson.</source>
        <translation>这道题目现在是课程中的问题。“返回题目”会移除该课程。</translation>
    </message>
</context>
<context>
    <name>carom::TaskScene</name>
    <message>
        <source>No run can show a steady jet.</source>
        <translation>模拟无法显示连续的射流。</translation>
    </message>
    <message>
        <source>The height reached is that of their centre of mass.</source>
        <translation>最大高度指两者质心的高度。</translation>
    </message>
    <message>
        <source>No run can show this task.</source>
        <translation>模拟无法显示这道题目。</translation>
    </message>
    <message>
        <source>The task leaves it open, so the run takes %1.</source>
        <translation>题目没有限定，模拟中取 %1。</translation>
    </message>
    <message>
        <source>The run takes 1 for each letter.</source>
        <translation>模拟中每个字母都取 1。</translation>
    </message>
    <message>
        <source>No run can show this force in the plane.</source>
        <translation>模拟无法显示平面内的这个力。</translation>
    </message>
    <message>
        <source>No run can show one body passing through another.</source>
        <translation>模拟无法显示一个物体穿过另一个物体。</translation>
    </message>
    <message>
        <source>No run can show a collision that sets energy free.</source>
        <translation>模拟无法显示释放能量的碰撞。</translation>
    </message>
    <message>
        <source>In the run, the contact takes no time.</source>
        <translation>模拟中接触不占时间。</translation>
    </message>
    <message>
        <source>The run leaves out what comes before the collision.</source>
        <translation>模拟略去了碰前的过程。</translation>
    </message>
    <message>
        <source>The run leaves out what comes after the collision.</source>
        <translation>模拟略去了碰后的过程。</translation>
    </message>
    <message>
        <source>The run confirms it: %1.</source>
        <translation>模拟验证了结果：%1。</translation>
    </message>
</context>
<context>
    <name>carom::TaskTable</name>
    <message>
        <source>Jet</source>
        <translation>射流</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>velocity before</source>
        <translation>碰前速度</translation>
    </message>
    <message>
        <source>velocity after</source>
        <translation>碰后速度</translation>
    </message>
    <message>
        <source>momentum before</source>
        <translation>碰前动量</translation>
    </message>
    <message>
        <source>momentum after</source>
        <translation>碰后动量</translation>
    </message>
    <message>
        <source>energy before</source>
        <translation>碰前动能</translation>
    </message>
    <message>
        <source>energy after</source>
        <translation>碰后动能</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>in per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>carom::TaskText</name>
    <message>
        <source>No collision of this kind has all of these values.</source>
        <translation>这类碰撞不可能同时具有这些值。</translation>
    </message>
    <message>
        <source>some energy</source>
        <translation>一些能量</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: one side is %2 and the other %3, a difference of %4.</source>
        <translation>已知量与规律矛盾。%1：一边为 %2，另一边为 %3，相差 %4。</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: no value of %2 fits.</source>
        <translation>已知量与规律矛盾。%1：%2 取任何值都不成立。</translation>
    </message>
    <message>
        <source>The givens contradict a law. %1: it would need %2, which cannot be.</source>
        <translation>已知量与规律矛盾。%1：这要求 %2，而这是不可能的。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a symbol and its meaning</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is not determined.</source>
        <translation>%1 无法确定。</translation>
    </message>
    <message>
        <source>%1 is not determined. It would follow from %2.</source>
        <translation>%1 无法确定。若已知 %2 即可求出。</translation>
    </message>
    <message>
        <source>, or from </source>
        <translation>，或已知 </translation>
    </message>
    <message>
        <source>Each kind of quantity can have one letter, and a plain number none.</source>
        <translation>每种物理量可以用一个字母，纯数不能用字母。</translation>
    </message>
    <message>
        <source>Another solution fits as well: %1.</source>
        <translation>还有一个解也符合：%1。</translation>
    </message>
    <message>
        <source>The laws also allow %1, but that is not what happens. %2</source>
        <translation>由规律还可解得 %1，但应舍去。%2</translation>
    </message>
    <message>
        <source>%1 is taken as rounded: the other givens make it %2.</source>
        <translation>%1 视为近似值：由其他已知量可得 %2。</translation>
    </message>
    <message>
        <source>The direction of %1 is taken as positive.</source>
        <translation>取 %1 的方向为正方向。</translation>
    </message>
    <message>
        <source>The direction of %1 is taken as negative.</source>
        <translation>取 %1 的反方向为正方向。</translation>
    </message>
    <message>
        <source>The kinetic energy stays the same, so the collision is elastic.</source>
        <translation>动能不变，所以是弹性碰撞。</translation>
    </message>
    <message>
        <source>The kinetic energy changes by less than 1 %, so the collision is all but elastic.</source>
        <translation>动能的变化不到 1%，可视为弹性碰撞。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>沿 %1 方向</translation>
    </message>
    <message>
        <source>in the positive direction</source>
        <translation>沿正方向</translation>
    </message>
    <message>
        <source>in the negative direction</source>
        <translation>沿负方向</translation>
    </message>
    <message>
        <source>Impulse and force point %1.</source>
        <translation>冲量和力%1。</translation>
    </message>
    <message>
        <source>Impulse and force on body 1 point %1, and those on body 2 the opposite way.</source>
        <translation>物体 1 所受的冲量和力%1，物体 2 所受的方向相反。</translation>
    </message>
</context>
<context>
    <name>carom::TaskWorking</name>
    <message>
        <source>Sought</source>
        <translation>求</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Given, with angles anticlockwise from east</source>
        <translation>已知（角度从正东起逆时针量度）</translation>
    </message>
    <message>
        <source>Given, with angles anticlockwise from the x axis</source>
        <translation>已知（角度从 x 轴起逆时针量度）</translation>
    </message>
    <message>
        <source>Taken as usual</source>
        <translation>按惯例取</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>由 %1</translation>
    </message>
    <message>
        <source>Solved for %1, and put into the first</source>
        <translation>解出 %1，代入第一式</translation>
    </message>
    <message>
        <source>Solved for %1</source>
        <translation>解得 %1</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>即%1。</translation>
    </message>
    <message>
        <source>%1 cancels</source>
        <translation>%1 被消去</translation>
    </message>
    <message>
        <source>These equations, solved numerically</source>
        <translation>对以上各式数值求解</translation>
    </message>
    <message>
        <source>No law has only one unknown, so the next ones are written in terms of %1.</source>
        <translation>每条规律都不止一个未知量，下面各量先用 %1 表示。</translation>
    </message>
    <message>
        <source>With all that put in, one equation for %1 is left</source>
        <translation>全部代入后，得到关于 %1 的方程</translation>
    </message>
    <message>
        <source>Conservation of momentum, sorted by body</source>
        <translation>动量守恒定律，按物体移项</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy, doubled and sorted by body</source>
        <translation>机械能守恒定律，两边乘以 2 并按物体移项</translation>
    </message>
    <message>
        <source>The second divided by the first, since the velocities do change</source>
        <translation>速度确有变化，第二式除以第一式</translation>
    </message>
    <message>
        <source>Solved for one velocity after, and put into the first</source>
        <translation>解出一个碰后速度，代入第一式</translation>
    </message>
    <message>
        <source>Likewise for the other</source>
        <translation>同理可得另一个</translation>
    </message>
    <message>
        <source>From the places at which they touch</source>
        <translation>由接触时的位置可知</translation>
    </message>
</context>
<context>
    <name>carom::TaskWorkingPanel</name>
    <message>
        <source>Step by step</source>
        <translation>逐步显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Derive the elastic formulas</source>
        <translation>推导弹性碰撞公式</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>The working appears here as soon as something sought follows from the givens.</source>
        <translation>一旦能由已知量求出待求量，这里就会显示解题过程。</translation>
    </message>
    <message>
        <source>The working was copied, ready for a word processor.</source>
        <translation>解题过程已复制，可粘贴到文字处理软件中。</translation>
    </message>
</context>
<context>
    <name>carom::TimeChart</name>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>faint: trial %1</source>
        <translation>浅色：第 %1 次实验</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>第 %1 次实验</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
</context>
<context>
    <name>carom::TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Tall marks: balls meet. Short marks: a wall is hit. Blue: a change by hand.</source>
        <translation>长刻线：小球相撞。短刻线：撞到墙壁。蓝色：手动改动。</translation>
    </message>
</context>
<context>
    <name>carom::ToolRow</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
</context>
<context>
    <name>carom::TotalsLine</name>
    <message>
        <source>Centre-of-mass frame:</source>
        <translation>质心系：</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Total kinetic energy</source>
        <translation>总动能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
</context>
<context>
    <name>carom::TrackerFile</name>
    <message>
        <source>The Tracker file is damaged.</source>
        <translation>Tracker 文件已损坏。</translation>
    </message>
    <message>
        <source>The Tracker file has no point mass with marked positions.</source>
        <translation>Tracker 文件中没有已标记位置的质点。</translation>
    </message>
    <message>
        <source>The file names no unit for its masses. They were read as kilograms, so that 0.05 is 50 g.</source>
        <translation>文件未给出质量的单位，已按千克读取，即 0.05 表示 50 g。</translation>
    </message>
</context>
<context>
    <name>carom::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>With a frame-by-frame method, its frame rate sets the length of a frame.</source>
        <translation>使用逐帧方法时，每帧时长由帧率决定。</translation>
    </message>
    <message>
        <source>A frame must last from %1 to %2.</source>
        <translation>每帧时长必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>Frame length</source>
        <translation>每帧时长</translation>
    </message>
    <message>
        <source>« Collision</source>
        <translation>« 碰撞</translation>
    </message>
    <message>
        <source>‹ Frame</source>
        <translation>‹ 上一帧</translation>
    </message>
    <message>
        <source>Frame ›</source>
        <translation>下一帧 ›</translation>
    </message>
    <message>
        <source>Collision »</source>
        <translation>碰撞 »</translation>
    </message>
    <message>
        <source>The time must be from %1 to %2.</source>
        <translation>时间必须在 %1 到 %2 之间。</translation>
    </message>
</context>
<context>
    <name>carom::TrialGraph</name>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>随</translation>
    </message>
    <message>
        <source>Trying values…</source>
        <translation>正在尝试不同的值…</translation>
    </message>
    <message>
        <source>Run the scene, change a value, and look again: each run becomes a point. “Vary” draws the whole curve.</source>
        <translation>运行场景，改变一个量，再观察：每次实验成为一个点。“连续改变”可画出整条曲线。</translation>
    </message>
    <message>
        <source>hollow: other values differ too</source>
        <translation>空心：其他量也不同</translation>
    </message>
    <message>
        <source>Nowhere in this range is there a result: the balls overlap, or the collision does not happen.</source>
        <translation>在此范围内没有结果：小球相互重叠，或碰撞不会发生。</translation>
    </message>
    <message>
        <source>“Vary” draws the curve anew</source>
        <translation>用“连续改变”重画曲线</translation>
    </message>
    <message>
        <source>Trials compare starts, without changes by hand. Choose “At the start”, and each run becomes a point.</source>
        <translation>各次实验比较的是初始状态，不含手动更改。选择“初始状态”后，每次运行都会成为一个点。</translation>
    </message>
</context>
<context>
    <name>carom::TrialPlot</name>
    <message>
        <source>Plot of the trials</source>
        <translation>实验图像</translation>
    </message>
</context>
<context>
    <name>carom::TrialsModel</name>
    <message>
        <source>Delete trial %1</source>
        <translation>删除第 %1 次实验</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Trial %1, %2: %3</source>
        <translation>第 %1 次实验，%2：%3</translation>
    </message>
</context>
<context>
    <name>carom::TrialsPage</name>
    <message>
        <source>Vary…</source>
        <translation>连续改变…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Copy the trials</source>
        <translation>复制实验记录</translation>
    </message>
    <message>
        <source>The trials were copied, ready for a spreadsheet.</source>
        <translation>实验记录已复制，可粘贴到电子表格中。</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>删除全部实验记录</translation>
    </message>
</context>
<context>
    <name>carom::TrialsTable</name>
    <message>
        <source>Trials</source>
        <translation>实验记录</translation>
    </message>
    <message>
        <source>Delete trial</source>
        <translation>删除实验记录</translation>
    </message>
    <message>
        <source>Back to trial %1</source>
        <translation>回到第 %1 次实验</translation>
    </message>
    <message>
        <source>Trials are kept for scenes of 1 to %1 balls.</source>
        <translation>只有 1 到 %1 个小球的场景才会保留实验记录。</translation>
    </message>
</context>
<context>
    <name>carom::UnitHeading</name>
    <message>
        <source>Change unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>unit</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Click to change the unit.</source>
        <translation>单击可更改单位。</translation>
    </message>
</context>
<context>
    <name>carom::ValueSettingsBox</name>
    <message>
        <source>New value</source>
        <translation>新的值</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>设定一个值</translation>
    </message>
</context>
<context>
    <name>carom::VaryDialog</name>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Vary a value</source>
        <translation>连续改变一个量</translation>
    </message>
    <message>
        <source>Draw the curve</source>
        <translation>画出曲线</translation>
    </message>
    <message>
        <source>The range needs two different ends of a sensible size.</source>
        <translation>范围的两端必须不同，且大小合理。</translation>
    </message>
</context>
<context>
    <name>carom::Verdict</name>
    <message>
        <source>pushes and the hand change it</source>
        <translation>推力和手动操作会改变它</translation>
    </message>
    <message>
        <source>only pushes change it</source>
        <translation>只有推力会改变它</translation>
    </message>
    <message>
        <source>outside forces change it</source>
        <translation>外力会改变它</translation>
    </message>
    <message>
        <source>only the hand changes it</source>
        <translation>只有手动操作会改变它</translation>
    </message>
    <message>
        <source>fixed balls and the hand change it</source>
        <translation>固定小球和手动操作会改变它</translation>
    </message>
    <message>
        <source>only fixed balls change it</source>
        <translation>只有固定小球会改变它</translation>
    </message>
    <message>
        <source>only walls change it</source>
        <translation>只有墙壁会改变它</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>总量 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a total, and what is said of it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 by hand</source>
        <translation>手动 %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>conserved</source>
        <translation>守恒</translation>
    </message>
    <message>
        <source>conserved, partly as internal energy</source>
        <translation>守恒，部分转化为内能</translation>
    </message>
    <message>
        <source>walls and hand change it</source>
        <translation>墙壁和手动操作会改变它</translation>
    </message>
    <message>
        <source>%1 is held</source>
        <translation>%1 被抓住</translation>
    </message>
    <message>
        <source>several are held</source>
        <translation>多个物体被抓住</translation>
    </message>
    <message>
        <source>the hand gave %1</source>
        <translation>手给了 %1</translation>
    </message>
    <message>
        <source>the hand took %1</source>
        <translation>手取走了 %1</translation>
    </message>
</context>
<context>
    <name>carom::ViewActions</name>
    <message>
        <source>Snap to the grid</source>
        <translation>对齐网格</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Next step of the construction</source>
        <translation>作图的下一步</translation>
    </message>
    <message>
        <source>Previous step of the construction</source>
        <translation>作图的上一步</translation>
    </message>
    <message>
        <source>Centre-of-mass frame</source>
        <translation>质心系</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>速度箭头</translation>
    </message>
    <message>
        <source>Momentum arrows</source>
        <translation>动量箭头</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>频闪图</translation>
    </message>
    <message>
        <source>Preview of the paths</source>
        <translation>轨迹预览</translation>
    </message>
    <message>
        <source>Construction at a collision</source>
        <translation>碰撞时的矢量作图</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Tap to select several</source>
        <translation>点按以多选</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>按速率着色</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>按种类着色</translation>
    </message>
    <message>
        <source>Follow the selected ball</source>
        <translation>跟踪选中的小球</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>单击放置</translation>
    </message>
    <message>
        <source>Fit the view</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>拖动以移动</translation>
    </message>
    <message>
        <source>The start and the trial before</source>
        <translation>初始位置和上一次实验</translation>
    </message>
    <message>
        <source>A hand has changed this run, so its centre of mass does not move uniformly.</source>
        <translation>这次运动经过手动改动，因此质心不做匀速直线运动。</translation>
    </message>
    <message>
        <source>Draw walls by dragging</source>
        <translation>拖动以画出墙壁</translation>
    </message>
    <message>
        <source>The centre-of-mass frame needs balls in an open arena, on which nothing outside acts. Otherwise the centre of mass does not move uniformly.</source>
        <translation>质心系要求小球处在开放的场地中，且不受外界作用，否则质心不做匀速运动。</translation>
    </message>
</context>
<context>
    <name>carom::WallTools</name>
    <message>
        <source>Add wall</source>
        <translation>添加墙壁</translation>
    </message>
    <message>
        <source>Move wall</source>
        <translation>移动墙壁</translation>
    </message>
</context>
<context>
    <name>carom::WorkedSolution</name>
    <message>
        <source>Given at the moment of contact:</source>
        <translation>接触瞬间的已知量：</translation>
    </message>
    <message>
        <source>The line of centres makes the angle φ with the x axis:</source>
        <translation>球心连线与 x 轴的夹角为 φ：</translation>
    </message>
    <message>
        <source>The normal of the wall makes the angle φ with the x axis:</source>
        <translation>墙壁的法线与 x 轴的夹角为 φ：</translation>
    </message>
    <message>
        <source>Split each velocity into a normal part (n) and a tangential part (t):</source>
        <translation>把每个速度分解为法向分量（n）和切向分量（t）：</translation>
    </message>
    <message>
        <source>The tangential parts stay as they are. Turn back to x and y:</source>
        <translation>切向分量保持不变。再换回 x、y 分量：</translation>
    </message>
    <message>
        <source>The unit vector n is normal to the surfaces that touch. Along it, they close at the speed u:</source>
        <translation>单位矢量 n 垂直于接触面。沿此方向的接近速度为 u：</translation>
    </message>
    <message>
        <source>Check: the total momentum is the same.</source>
        <translation>检验：总动量不变。</translation>
    </message>
    <message>
        <source>Conservation of momentum:</source>
        <translation>动量守恒定律：</translation>
    </message>
    <message>
        <source>Common velocity afterwards:</source>
        <translation>碰后具有共同速度：</translation>
    </message>
    <message>
        <source>Conservation of energy, with the energy W of the spring:</source>
        <translation>机械能守恒定律（W 为弹簧的弹性势能）：</translation>
    </message>
    <message>
        <source>Conservation of kinetic energy (elastic collision):</source>
        <translation>机械能守恒定律（弹性碰撞）：</translation>
    </message>
    <message>
        <source>The elasticity e compares the speeds of parting and closing:</source>
        <translation>恢复系数 e 是分离速度与接近速度之比：</translation>
    </message>
    <message>
        <source>Common velocity along the line of centres (n):</source>
        <translation>沿球心连线（n）具有共同速度：</translation>
    </message>
    <message>
        <source>Solved, with the speed w at which they part:</source>
        <translation>解得（w 为分离速度）：</translation>
    </message>
    <message>
        <source>Solved, with the numbers put in:</source>
        <translation>代入数据解得：</translation>
    </message>
    <message>
        <source>Check: the kinetic energy is the same.</source>
        <translation>检验：总动能不变。</translation>
    </message>
    <message>
        <source>Check: the kinetic energy has grown by W.</source>
        <translation>检验：总动能增加了 W。</translation>
    </message>
    <message>
        <source>The kinetic energy that is missing has become internal energy:</source>
        <translation>损失的动能转化为内能：</translation>
    </message>
    <message>
        <source>Convert to SI units:</source>
        <translation>换算成国际单位制：</translation>
    </message>
    <message>
        <source>Given, with up as positive:</source>
        <translation>已知（取向上为正方向）：</translation>
    </message>
    <message>
        <source>Given, with down as positive:</source>
        <translation>已知（取向下为正方向）：</translation>
    </message>
    <message>
        <source>Given, with right as positive:</source>
        <translation>已知（取向右为正方向）：</translation>
    </message>
</context>
<context>
    <name>carom::Worksheet</name>
    <message>
        <source>A collision</source>
        <translation>碰撞问题</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>The balls stick together.</source>
        <translation>两球碰后粘在一起。</translation>
    </message>
    <message>
        <source>A spring between balls %1 releases %2.</source>
        <translation>小球 %1 之间的弹簧释放 %2 的能量。</translation>
    </message>
    <message>
        <source>There are %1 balls in all.</source>
        <translation>共有 %1 个小球。</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Before and after the first collision, in the centre-of-mass frame</source>
        <translation>第一次碰撞前后（质心系）</translation>
    </message>
    <message>
        <source>Before and after the first collision</source>
        <translation>第一次碰撞前后</translation>
    </message>
    <message>
        <source>The run is too long to be worked out.</source>
        <translation>运行时间太长，无法算出结果。</translation>
    </message>
    <message>
        <source>Given, in the centre-of-mass frame</source>
        <translation>已知（质心系）</translation>
    </message>
    <message>
        <source>The scene has changed since the right choice was set, so none is marked.</source>
        <translation>设定正确选项之后场景已改变，因此不标出任何选项。</translation>
    </message>
    <message>
        <source>Turned into internal energy: %1</source>
        <translation>转化为内能：%1</translation>
    </message>
    <message>
        <source>Stored in the spring before, and released: %1</source>
        <translation>弹簧原先储存并释放的能量：%1</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The carts stick together.</source>
        <translation>两车碰后粘在一起。</translation>
    </message>
    <message>
        <source>A spring between carts %1 releases %2.</source>
        <translation>小车 %1 之间的弹簧释放 %2 的能量。</translation>
    </message>
    <message>
        <source>Right is positive.</source>
        <translation>取向右为正方向。</translation>
    </message>
    <message>
        <source>Contacts are soft, with a spring constant of %1.</source>
        <translation>接触为柔性，劲度系数为 %1。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>摆角</translation>
    </message>
    <message>
        <source>Between carts %1: %2</source>
        <translation>小车 %1 之间：%2</translation>
    </message>
    <message>
        <source>level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>rising at %1</source>
        <translation>向上倾斜 %1</translation>
    </message>
    <message>
        <source>falling at %1</source>
        <translation>向下倾斜 %1</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>coefficient of friction %1</source>
        <translation>动摩擦因数为 %1</translation>
    </message>
    <message>
        <source>The track: %1, %2.</source>
        <translation>导轨：%1，%2。</translation>
    </message>
    <message>
        <source>Section %1: %2, %3.</source>
        <translation>第 %1 段：%2，%3。</translation>
    </message>
    <message>
        <source>Section %1: %2 long, %3, %4.</source>
        <translation>第 %1 段：长 %2，%3，%4。</translation>
    </message>
    <message>
        <source>A force of %1 acts on cart %2 for %3, from %4 on.</source>
        <translation>从 %4 起，小车 %2 受到 %1 的力，持续 %3。</translation>
    </message>
    <message>
        <source>Gravity: %1.</source>
        <translation>重力加速度 %1。</translation>
    </message>
    <message>
        <source>Up is positive.</source>
        <translation>取向上为正方向。</translation>
    </message>
    <message>
        <source>Down is positive.</source>
        <translation>取向下为正方向。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>From here on:</source>
        <translation>以下各题中：</translation>
    </message>
    <message>
        <source>Answers of all versions</source>
        <translation>各套答案总表</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>教师用页</translation>
    </message>
    <message>
        <source>%1: work out its velocity after the collision.</source>
        <translation>求%1 碰后的速度。</translation>
    </message>
    <message>
        <source>Which quantities stay the same in the first collision?</source>
        <translation>第一次碰撞中，哪些物理量保持不变？</translation>
    </message>
    <message>
        <source>Key statement:</source>
        <translation>结论：</translation>
    </message>
    <message>
        <source>Result:</source>
        <translation>结果：</translation>
    </message>
    <message>
        <source>Law:</source>
        <translation>规律：</translation>
    </message>
    <message>
        <source>Numbers are in kg, m and s.</source>
        <translation>式中数值均采用国际单位制。</translation>
    </message>
    <message>
        <source>No question has an answer that can be computed.</source>
        <translation>没有可以算出答案的题目。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>教学目标：</translation>
    </message>
    <message>
        <source>Time:</source>
        <translation>用时：</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Wrong answer to expect</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>如何引导</translation>
    </message>
    <message>
        <source>To try afterwards:</source>
        <translation>拓展探究：</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>弹性碰撞</translation>
    </message>
    <message>
        <source>perfectly inelastic</source>
        <translation>完全非弹性碰撞</translation>
    </message>
    <message>
        <source>coefficient of restitution %1</source>
        <translation>恢复系数为 %1</translation>
    </message>
    <message>
        <source>Collisions: %1.</source>
        <translation>碰撞：%1。</translation>
    </message>
    <message>
        <source>At the floor: %1.</source>
        <translation>与地面：%1。</translation>
    </message>
    <message>
        <source>At the walls: %1.</source>
        <translation>与墙壁：%1。</translation>
    </message>
    <message>
        <source>Sketch a curve for each cart:</source>
        <translation>画出每辆小车的大致图线：</translation>
    </message>
    <message>
        <source>Sketch a curve for each ball:</source>
        <translation>画出每个小球的大致图线：</translation>
    </message>
    <message>
        <source>Sketch the curve:</source>
        <translation>画出大致图线：</translation>
    </message>
    <message>
        <source>At the wall: %1.</source>
        <translation>与墙壁：%1。</translation>
    </message>
    <message>
        <source>A wall runs from %1 to %2.</source>
        <translation>一面墙壁从 %1 延伸到 %2。</translation>
    </message>
    <message>
        <source>The plane is seen from the side, and y points up.</source>
        <translation>这是竖直平面，y 轴竖直向上。</translation>
    </message>
    <message>
        <source>The table has a coefficient of friction of %1.</source>
        <translation>桌面的动摩擦因数为 %1。</translation>
    </message>
    <message>
        <source>The ring has a radius of %1, and its centre at %2.</source>
        <translation>圆环半径为 %1，中心位于 %2。</translation>
    </message>
</context>
<context>
    <name>carom::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>学案</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Versions with different values</source>
        <translation>套数（每套数值不同）</translation>
    </message>
    <message>
        <source>Add worked solutions</source>
        <translation>附解题过程</translation>
    </message>
    <message>
        <source>Add a table of all answers</source>
        <translation>附答案总表</translation>
    </message>
    <message>
        <source>Add a page for the teacher</source>
        <translation>附教师用页</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>学案</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>All answers</source>
        <translation>答案总表</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师用页</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Working out the versions…</source>
        <translation>正在生成各套题…</translation>
    </message>
    <message>
        <source>Tick the values that may change. The choices that you have set as right must stay right:</source>
        <translation>勾选允许改变的数值。直接设为正确的选项必须仍然正确：</translation>
    </message>
    <message>
        <source>Tick the values that may change. No text may state them as typed numbers:</source>
        <translation>勾选允许改变的数值。文字中不能直接写出这些数值：</translation>
    </message>
    <message>
        <source>Shuffle the choices</source>
        <translation>打乱选项顺序</translation>
    </message>
    <message>
        <source>For a choice such as “None of these”, tick “Keeps its place” in the lesson editor, under More.</source>
        <translation>对于“以上都不对”之类的选项，请在课程编辑器的“更多”中勾选“位置固定”。</translation>
    </message>
    <message>
        <source>%1 (inserted)</source>
        <translation>%1（已插入）</translation>
    </message>
</context>
</TS>
