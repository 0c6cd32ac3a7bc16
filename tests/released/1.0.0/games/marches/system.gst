<?xml version='1.0' encoding='UTF-8'?>
<gameSystem battleScribeVersion="2.03" id="marches" name="Marches" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <costTypes>
    <costType id="pts" name="pts" defaultCostLimit="-1"/>
    <costType id="marks" name="marks" defaultCostLimit="-1"/>
  </costTypes>
  <profileTypes>
    <profileType id="unit-type" name="Unit">
      <characteristicTypes>
        <characteristicType id="move" name="Move"/>
        <characteristicType id="save" name="Save"/>
      </characteristicTypes>
    </profileType>
  </profileTypes>
  <categoryEntries>
    <categoryEntry id="core" name="Core"/>
    <categoryEntry id="elite" name="Elite"/>
    <categoryEntry id="flying" name="Flying"/>
    <categoryEntry id="sworn" name="Sworn"/>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="host" name="Host">
      <categoryLinks>
        <categoryLink id="host-core" targetId="core"/>
        <categoryLink id="host-elite" targetId="elite"/>
      </categoryLinks>
      <forceEntries>
        <forceEntry id="wing" name="Wing">
          <categoryLinks>
            <categoryLink id="wing-core" targetId="core"/>
            <categoryLink id="wing-elite" targetId="elite"/>
          </categoryLinks>
        </forceEntry>
      </forceEntries>
    </forceEntry>
    <forceEntry id="raid" name="Raid">
      <categoryLinks>
        <categoryLink id="raid-core" targetId="core"/>
        <categoryLink id="raid-elite" targetId="elite"/>
      </categoryLinks>
    </forceEntry>
  </forceEntries>
  <sharedSelectionEntries>
    <selectionEntry id="gem" name="Gem" type="upgrade">
      <costs>
        <cost typeId="pts" value="5"/>
      </costs>
    </selectionEntry>
  </sharedSelectionEntries>
  <sharedSelectionEntryGroups>
    <selectionEntryGroup id="tools" name="Tools">
      <selectionEntries>
        <selectionEntry id="rope" name="Rope" type="upgrade">
          <costs>
            <cost typeId="pts" value="1"/>
          </costs>
        </selectionEntry>
      </selectionEntries>
    </selectionEntryGroup>
  </sharedSelectionEntryGroups>
  <sharedRules>
    <rule id="wary" name="Wary">
      <description>Never surprised.</description>
    </rule>
  </sharedRules>
  <selectionEntries>
    <selectionEntry id="guard" name="Guard" type="unit">
      <costs>
        <cost typeId="pts" value="10"/>
      </costs>
      <categoryLinks>
        <categoryLink targetId="core" primary="true"/>
      </categoryLinks>
      <profiles>
        <profile id="body" name="Body" typeName="Unit">
          <characteristics>
            <characteristic name="Move" typeId="move">6</characteristic>
            <characteristic name="Save" typeId="save">4+ or 6+</characteristic>
          </characteristics>
        </profile>
      </profiles>
      <rules>
        <rule id="steady" name="Steady" page="7">
          <description>Holds the line.</description>
        </rule>
      </rules>
      <selectionEntries>
        <selectionEntry id="trooper" name="Trooper" type="model">
          <costs>
            <cost typeId="pts" value="2"/>
          </costs>
          <selectionEntries>
            <selectionEntry id="blade" name="Blade" type="upgrade">
              <costs>
                <cost typeId="pts" value="1"/>
              </costs>
            </selectionEntry>
            <selectionEntry id="badge" name="Badge" type="upgrade">
              <costs>
                <cost typeId="pts" value="0"/>
              </costs>
            </selectionEntry>
          </selectionEntries>
          <constraints>
            <constraint id="limit" type="min" value="2" shared="true" scope="parent" field="selections" includeChildSelections="false" includeChildForces="false" percentValue="false"/>
          </constraints>
        </selectionEntry>
        <selectionEntry id="flag" name="Flag" type="upgrade">
          <costs>
            <cost typeId="pts" value="0"/>
          </costs>
        </selectionEntry>
      </selectionEntries>
      <selectionEntryGroups>
        <selectionEntryGroup id="kit" name="Kit">
          <selectionEntries>
            <selectionEntry id="shield" name="Shield" type="upgrade">
              <costs>
                <cost typeId="pts" value="3"/>
              </costs>
            </selectionEntry>
            <selectionEntry id="torch" name="Torch" type="upgrade">
              <costs>
                <cost typeId="pts" value="1"/>
              </costs>
              <modifiers>
                <modifier type="set" field="pts" value="2">
                  <conditions>
                    <condition type="atLeast" value="1" childId="scout" scope="roster" field="selections" includeChildSelections="true" includeChildForces="true" percentValue="false"/>
                  </conditions>
                </modifier>
              </modifiers>
            </selectionEntry>
          </selectionEntries>
          <selectionEntryGroups>
            <selectionEntryGroup id="pets" name="Pets">
              <selectionEntries>
                <selectionEntry id="hound" name="Hound" type="upgrade">
                  <costs>
                    <cost typeId="pts" value="4"/>
                  </costs>
                </selectionEntry>
              </selectionEntries>
            </selectionEntryGroup>
          </selectionEntryGroups>
        </selectionEntryGroup>
      </selectionEntryGroups>
      <entryLinks>
        <entryLink id="gem-a" name="Stale name" targetId="gem" type="selectionEntry"/>
      </entryLinks>
    </selectionEntry>
    <selectionEntry id="scout" name="Scout" type="unit">
      <costs>
        <cost typeId="pts" value="20"/>
      </costs>
      <categoryLinks>
        <categoryLink targetId="elite" primary="true"/>
        <categoryLink targetId="flying"/>
      </categoryLinks>
      <entryLinks>
        <entryLink id="gem-b" name="Stale name" targetId="gem" type="selectionEntry"/>
        <entryLink id="bag" name="Stale name" targetId="tools" type="selectionEntryGroup"/>
      </entryLinks>
    </selectionEntry>
  </selectionEntries>
</gameSystem>
