<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Main">
    <include ros_pkg="shop" path="trees/dock.xml"/>

    <BehaviorTree ID="Main" _description="The café's rounds">
        <Sequence name="rounds">
            <!-- Wait for the door. -->
            <Condition ID="Near" goal="{door}" within="0.20" />
            <Go goal="{door}"
                speed="0.5"
                _skipIf="there" /> <!-- slowly -->

            <Fallback>
                <SubTree ID="Door" side="left" goal="{=}" _autoremap="true" />
                <Script code="tries += 1;
                              stuck := tries > 3 && !open" />
            </Fallback>
        </Sequence>
    </BehaviorTree>

    <BehaviorTree ID="Door">
        <Push force='' _collapsed="false" />
    </BehaviorTree>

    <TreeNodesModel>
        <Action ID="Go" editable="true">
            <input_port name="goal" type="geometry_msgs::msg::Pose" default="{@goal}">Where to</input_port>
            <input_port name="speed" type="float" default="1.0" />
        </Action>
        <SubTree ID="Door">
            <inout_port name="side" type="std::string" default="right" />
        </SubTree>
    </TreeNodesModel>
</root>
