
<?xml version="1.0"?>
<!DOCTYPE root>
<!-- two -- dashes -->
<root main_tree_to_execute="Elsewhere"><BehaviorTree><Control ID="Own"><A></A> stray <B x="1"y="2"/></Control ></BehaviorTree>
  <BehaviorTree ID="Twice"><A _skipIf="true" _disabled_skipIf="late"/></BehaviorTree>
  <BehaviorTree ID="Twice">
    <Action/>
    <Surplus name="" xml:lang="en"><![CDATA[ <not/> ]]></Surplus>
  </BehaviorTree>
  <BehaviorTree ID="空 の木"/>
  <Unknown><Sequence/></Unknown>
  <TreeNodesModel><Action ID="A"/><Condition ID="A"><description>Twice &amp; more</description></Condition>
    <SubTree ID="Twice"><input_port name="p"type="int"/></SubTree>
    <SubTree ID="Far"><MetadataFields><Metadata runnable="true"/></MetadataFields></SubTree>
  </TreeNodesModel>
</root>
