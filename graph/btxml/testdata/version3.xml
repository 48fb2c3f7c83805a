<root main_tree_to_execute = "Main">
	<BehaviorTree ID = "Main">
		<SequenceStar>
			<RetryUntilSuccesful num_attempts = "3">
				<Action ID = "Go" goal = "${door}"/>
			</RetryUntilSuccesful>
			<Parallel threshold = "1">
				<SubTree ID = "Door" place = "room"/>
				<SubTree ID = "Door" __shared_blackboard = "true" ignored = "x"/>
			</Parallel>
			<Parallel success_threshold = "2" failure_threshold = "1">
				<SubTreePlus ID = "Door" place = "room" goal = "{door}" __autoremap = "1"/>
				<Door place = "hall"/>
			</Parallel>
		</SequenceStar>
	</BehaviorTree>
	<BehaviorTree ID = "Door">
		<FallbackStar>
			<Condition ID = "Near" goal = "="/>
		</FallbackStar>
	</BehaviorTree>
</root>
