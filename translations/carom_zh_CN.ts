<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <source>Ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
</context>
<context>
    <name>carom::CommandLine</name>
    <message>
        <source>--language must be en, de or zh_CN.</source>
        <translation>--language 必须是 en、de 或 zh_CN。</translation>
    </message>
    <message>
        <source>Only one file can be given, not: %1</source>
        <translation>只能指定一个文件，而不是：%1</translation>
    </message>
    <message>
        <source>--%1 does not belong to this command.</source>
        <translation>此命令不支持 --%1。</translation>
    </message>
    <message>
        <source>“run” needs a scene file.</source>
        <translation>“run”需要一个场景文件。</translation>
    </message>
    <message>
        <source>--until needs a time in seconds, from 0 to %1.</source>
        <translation>--until 需要以秒为单位的时间，范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>Carom, a collision lab.

  carom [FILE] [--play]      open the window, and start playing if asked
  carom run FILE --until T   print the scene as it is after T seconds, with a report
  carom --help | --version

  --language en|de|zh_CN     the language of the window and of messages

Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.
</source>
        <translation>Carom，碰撞实验室。

  carom [文件] [--play]      打开窗口，可立即开始播放
  carom run 文件 --until T   输出 T 秒后的场景及报告
  carom --help | --version

  --language en|de|zh_CN     窗口和消息的语言

退出状态：0 完成，1 文件或场景有误，2 调用有误，3 运行提前停止。
</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>“carom --help” shows how to call it.</source>
        <translation>用法请见“carom --help”。</translation>
    </message>
    <message>
        <source>The run stopped at %1 s. %2</source>
        <translation>运行在 %1 s 时停止。%2</translation>
    </message>
</context>
<context>
    <name>carom::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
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
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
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
        <translation>小球 %1 超出了墙壁。</translation>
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
        <translation>碰后粘连需要恰好两个小球，且都未固定。</translation>
    </message>
    <message>
        <source>Sticking together needs an open arena.</source>
        <translation>碰后粘连需要开放的场地。</translation>
    </message>
    <message>
        <source>Balls that stick together cannot be pushed apart by a spring.</source>
        <translation>粘连的小球不能被弹簧弹开。</translation>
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
        <source>The spring between balls %1 cannot act: they do not touch.</source>
        <translation>小球 %1 没有接触，它们之间的弹簧无法起作用。</translation>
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
</context>
<context>
    <name>carom::SceneReader</name>
    <message>
        <source>Ball %1</source>
        <translation>小球 %1</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>弹簧 %1</translation>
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
        <source>“boundary” must be “walls”, “open” or “wrap”.</source>
        <translation>“boundary”必须是“walls”、“open”或“wrap”。</translation>
    </message>
    <message>
        <source>“color” must look like “#0072b2”.</source>
        <translation>“color”必须写成“#0072b2”的形式。</translation>
    </message>
    <message>
        <source>Unknown keys were ignored: %1</source>
        <translation>已忽略未知的键：%1</translation>
    </message>
</context>
</TS>
