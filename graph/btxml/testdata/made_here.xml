<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <Fallback>
      <Plan goal="{dock.pose.x}"/>
      <Move name="drive" speed="0.5" via="1;2" _skipIf="true" _disabled_skipIf="docked"/>
      <Timeout ticks="3">
        <Log message="a &lt; b" _post="n := len(x) % 2"/>
      </Timeout>
      <SubTree ID="Dock"/>
    </Fallback>
  </BehaviorTree>
  <BehaviorTree ID="Dock">
    <Count/>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="Count"/>
    <Action ID="Log">
      <input_port name="message"/>
    </Action>
    <Action ID="Move">
      <description>Drives.</description>
      <input_port name="speed" type="double" default="1"/>
    </Action>
    <Action ID="Plan">
      <input_port name="goal"/>
    </Action>
    <SubTree ID="Dock">
      <input_port name="bay" type="int"/>
    </SubTree>
  </TreeNodesModel>
  <!-- Graft keeps here what this format has no place for: {
    "links": [
      {"from":{"node":"Patrol/Plan","port":"path"},"to":{"node":"Patrol/Move:drive","port":"path"}}
    ],
    "variables": {
      "docked": {"type":"bool","initial":false}
    },
    "types": {
      "Count": {"memory":{"n":0},"script":"n += 1; n > 2"},
      "Move": {"ports":{"speed":{"direction":"in","type":"number","default":1}}}
    },
    "inferred": [
      "Plan"
    ],
    "nodes": {
      "Patrol/Fallback": {"type":"Selector"},
      "Patrol/Move:drive": {"typed":["speed"],"ports":{"via":{"value":[1,2]}}},
      "Patrol/Plan": {"ports":{"goal":{"key":"dock","path":"pose.x"}}},
      "Patrol/Timeout": {"typed":["ticks"]}
    },
    "loose": {
      "loose1": {"type":"Inverter","children":["loose2"],"note":"later -\u002d> maybe","home":"Patrol"},
      "loose2": {"type":"AlwaysFailure"}
    }
  } -->
</root>
