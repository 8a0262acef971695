<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These are the rules about size, names and plain mistakes. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="TreeWalker">
    <module name="MethodLength"><property name="max" value="70"/></module>
    <module name="NestedIfDepth"><property name="max" value="2"/></module>
    <module name="NestedTryDepth"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Manager|Impl|Utils?|Helper)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="PackageName">
      <property name="format" value="^io\.holdfast(\.(?!utils?\b|common\b)[a-z]+)+$"/>
    </module>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <!-- Error Prone's name for a result that is ignored on purpose. -->
    <module name="SuppressionXpathSingleFilter"><property name="message" value="local variable 'unused'"/></module>
    <module name="OneTopLevelClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TodoComment"><property name="format" value="TODO|FIXME"/></module>
  </module>
</module>
