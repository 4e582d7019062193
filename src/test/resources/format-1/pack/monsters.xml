<monsters>
  <monster id="1" name="Onlooker">
    <attributes hp="10" speed="0"/>
    <attack id="1" type="direct" basedamage="3" range="8"/>
  </monster>
</monsters>
